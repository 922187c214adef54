package coach.cli;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.CourseCommand;
import coach.engine.Engine;
import coach.workspace.Packed;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code kata} command. Each subcommand has a class of its own. */
@Command(
    name = "kata",
    description = "With no command, it watches your code, and checks it at each save.",
    footer = {
      "",
      "Examples:",
      "  kata                      Start, and keep it beside your editor",
      "  kata --track NAME         Start at another track",
      "  kata hint                 One more hint for the stage that you are on",
      "  kata check --stage 6-8    Check three stages, once",
      "  kata reset 5              Begin a stage again. kata restore undoes it",
      "",
      "A STAGE is a number, an id or a method's name, as kata list shows them.",
      "Exit status: 0 if the chosen stages pass, 1 if some do not, 2 for wrong usage."
    })
public final class Kata implements Callable<Integer> {
  static final int PASSED = 0;
  static final int NOT_PASSED = 1;
  static final int WRONG_USAGE = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          WatchCommand.class,
          CheckCommand.class,
          ListCommand.class,
          HintCommand.class,
          TraceCommand.class,
          DebugCommand.class,
          ReviewCommand.class,
          SolutionCommand.class,
          ResetCommand.class,
          SkipCommand.class,
          RestoreCommand.class,
          RunCommand.class,
          ShellCommand.class,
          NotebookCommand.class,
          InitCommand.class,
          UpdateCommand.class,
          GradeCommand.class,
          AutograderCommand.class,
          NewCommand.class,
          VerifyCommand.class);

  @Mixin private final Chosen chosen = new Chosen();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(run(args));
  }

  static int run(String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return run(
          Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new));
    }
    try {
      Engine.mustBeSupported(Engine.defaultRelease());
      return commandLine(args.length == 0 ? "" : args[0])
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExpandAtFiles(false)
          .setExecutionStrategy(Kata::execute)
          .setParameterExceptionHandler((e, unused) -> Errors.report(e))
          .setExecutionExceptionHandler((e, command, parsed) -> Errors.report(e))
          .execute(args);
    } catch (BadInput e) {
      return Errors.report(e);
    }
  }

  /** With only the command that is named, if one is: reading all their options takes a while. */
  private static CommandLine commandLine(String name) {
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(it -> it.getAnnotation(Command.class).name().equals(name))
            .toList();
    CommandLine kata = new CommandLine(new Kata());
    (named.isEmpty() ? COMMANDS : named).forEach(kata::addSubcommand);
    if (named.isEmpty()) {
      Course course = Packed.course();
      kata.getCommandSpec()
          .usageMessage()
          .header(course.about().value("about").orElse(course.name()).replace("%", "%%"));
      for (CourseCommand own : course.plugins(CourseCommand.class)) {
        own.join(words -> run(words.toArray(String[]::new)));
        kata.addSubcommand(own);
      }
    }
    return kata;
  }

  private static int execute(CommandLine.ParseResult parsed) {
    if (parsed.hasSubcommand()
        && !parsed.matchedOptions().isEmpty()
        && !parsed.isUsageHelpRequested()) {
      return Errors.report(
          new BadInput("Options go after the command, as in: kata check --stage 1"));
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    return Out.isInteractive() ? WatchCommand.watch(chosen) : CheckCommand.checkOnce(chosen);
  }
}
