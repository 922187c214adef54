package coach.cli;

import static java.util.Objects.requireNonNull;

import coach.course.BadInput;
import coach.course.Spelling;
import coach.engine.CheckerFailed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Set;
import picocli.CommandLine;

/** Turns whatever ends a command early into one sentence. */
final class Errors {
  private Errors() {}

  static int report(Exception e) {
    Out.error(
        sentence(
            e instanceof UncheckedIOException wrapped ? requireNonNull(wrapped.getCause()) : e));
    return Kata.WRONG_USAGE;
  }

  private static String sentence(Exception e) {
    if (e instanceof BadInput || e instanceof CheckerFailed) {
      return String.valueOf(e.getMessage());
    } else if (e instanceof CommandLine.ParameterException usage) {
      return usage(usage);
    } else if (e instanceof NoSuchFileException file) {
      return "There is no file or folder " + file.getFile() + ".";
    } else if (e instanceof AccessDeniedException file) {
      return "Permission to use " + file.getFile() + " is denied.";
    } else if (e instanceof FileAlreadyExistsException file) {
      return file.getFile() + " is in the way.";
    } else if (e instanceof IOException || e instanceof InvalidPathException) {
      return "A file could not be read or written: " + e.getMessage();
    }
    return "Something went wrong in kata itself, and not in your code: " + e;
  }

  private static String usage(CommandLine.ParameterException e) {
    CommandLine command = e.getCommandLine();
    String help = "Try " + command.getCommandSpec().qualifiedName() + " --help.";
    if (e instanceof CommandLine.UnmatchedArgumentException unknown
        && !unknown.getUnmatched().isEmpty()) {
      String typed = unknown.getUnmatched().get(0);
      boolean isOption = typed.startsWith("-");
      Set<String> names =
          isOption
              ? command.getCommandSpec().optionsMap().keySet()
              : command.getSubcommands().keySet();
      String nearest = Spelling.nearest(typed, names);
      String what =
          names.isEmpty()
              ? "This command has no use for \""
              : "There is no " + (isOption ? "option" : "command") + " \"";
      return what
          + typed
          + "\". "
          + (!names.isEmpty() && Spelling.distance(typed, nearest) <= 2
              ? "Did you mean " + nearest + "?"
              : help);
    }
    return e.getMessage() + ". " + help;
  }
}
