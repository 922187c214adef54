package coach.screen;

import coach.course.Text;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Keeps a student's words from meaning anything to the program that shows them. */
public final class Escape {
  private Escape() {}

  /** One line, with its control characters spelled out. */
  public static String line(String text) {
    return Text.safe(text.replaceAll("\\R", " "));
  }

  /** A CI service takes a line that begins with {@code ::}, or holds {@code ##[}, for a command. */
  public static String log(String text) {
    return text.replaceAll("(?m)^(\\h*+)::", "$1: :").replaceAll("##(?=(vso)?\\[)", "## ");
  }

  /** A spreadsheet takes a cell that begins with one of these signs for a formula. */
  public static String cell(String text) {
    boolean isFormula = text.matches("(?s)\\s*[=+@-].*") && !text.matches("-[\\d.,]*");
    return isFormula ? "'" + text : text;
  }

  public static String markdown(String text) {
    return line(text).replaceAll("[\\\\`*_\\[\\]<>|#&!~$@]|:(?=//)|(?<=www)\\.", "\\\\$0");
  }

  /** A Markdown block of code, whose fence is longer than any inside it. */
  public static String block(String text) {
    int longest =
        Pattern.compile("`+")
            .matcher(text)
            .results()
            .mapToInt(run -> run.group().length())
            .max()
            .orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + "text\n" + text + "\n" + fence;
  }

  /** One part of a path that every system allows, and that leads nowhere else. */
  public static String fileName(String text) {
    String name =
        text.substring(0, Math.min(70, text.length()))
            .replaceAll("[\\\\/:*?\"<>|\\p{C}]|^[. ]|[. ]$|^$", "_")
            .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|$)", "$1_");
    try {
      return Path.of(name).toString();
    } catch (InvalidPathException notInThisLocale) {
      return name.replaceAll("[^ -~]", "_");
    }
  }
}
