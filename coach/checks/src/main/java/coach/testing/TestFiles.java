package coach.testing;

import coach.course.Lexer;
import coach.course.Stage;
import coach.result.Place;
import coach.source.Untouched;
import java.util.List;

/** What can be read from the text of a learner's file of tests, without running it. */
public final class TestFiles {
  private static final String SKIPPED = Untouched.SKIPPED.substring("// ".length());

  private TestFiles() {}

  static boolean isGherkin(Stage stage) {
    return stage.file().endsWith(".feature");
  }

  /** Whether it differs from the starter in more than comments and layout. */
  public static boolean isBegun(Stage stage, String text) {
    return !text.isBlank()
        && !gist(text).equals(gist(stage.course().testStarters().text(stage.file()).orElseThrow()));
  }

  /** The reference, with the comment that {@code kata skip} leaves. */
  public static String filledIn(Stage stage) {
    return (isGherkin(stage) ? "# " : "// ")
        + SKIPPED
        + "\n"
        + stage.course().testReference().text(stage.file()).orElseThrow();
  }

  /** Whether it has the comment, and its tests are still the reference's. */
  public static boolean isSkipped(Stage stage, String text) {
    return text.contains(SKIPPED)
        && stage
            .course()
            .testReference()
            .text(stage.file())
            .map(ours -> gist(ours).equals(gist(text)))
            .orElse(true);
  }

  /** Where the next test goes: at the starter's TODO, or else at the end. */
  static Place start(Stage stage, String text) {
    int todo = text.indexOf("TODO");
    return new Place(
        stage.file(), Lexer.line(text, todo < 0 ? text.stripTrailing().length() : todo));
  }

  private static List<String> gist(String text) {
    return text.lines()
        .map(line -> line.strip().replaceAll("\\s+", " "))
        .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("//"))
        .toList();
  }
}
