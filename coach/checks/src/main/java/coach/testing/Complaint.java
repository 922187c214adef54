package coach.testing;

import coach.course.Text;
import coach.result.Comparison;
import coach.sandbox.Console;
import coach.sandbox.Sandbox;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** What a failed assertion says, cut down to fit the screen. */
final class Complaint {
  private static final int MOST_LINES = 7;

  private Complaint() {}

  static Comparison of(Throwable thrown) {
    List<String> lines =
        Console.withoutAddresses(text(thrown))
            .lines()
            .takeWhile(line -> !line.startsWith("\tat "))
            .filter(line -> !line.isBlank())
            .map(line -> Text.cut(Text.safe(line.stripTrailing()), Text.WIDTH))
            .toList();
    return Comparison.told(
        lines.size() <= MOST_LINES
            ? String.join("\n", lines)
            : String.join("\n", lines.subList(0, MOST_LINES - 1)) + "\n...");
  }

  /** For a lesson's step. Its assertion is ours, so AssertJ's layout would teach nothing. */
  static Comparison ofStep(Throwable thrown) {
    if (thrown instanceof AssertionFailedError failed
        && failed.isExpectedDefined()
        && failed.isActualDefined()) {
      String expected = failed.getExpected().getStringRepresentation();
      String actual = failed.getActual().getStringRepresentation();
      return (expected + actual).contains("\n")
          ? of(thrown)
          : Comparison.told(Text.wrap("you expect   " + expected + "\nright code   " + actual));
    }
    String words = of(thrown).before();
    return words.startsWith("[")
        ? Comparison.told(Text.wrap(words.replaceFirst("\\[(.*)]", "$1:").replaceAll("\\s+", " ")))
        : of(thrown);
  }

  /** For a test that may have the rules right, and only says it in the wrong Java. */
  static @Nullable String slipBehind(Throwable thrown) {
    if (thrown instanceof AssertionFailedError failed
        && failed.isExpectedDefined()
        && failed.isActualDefined()) {
      String expected = failed.getExpected().getStringRepresentation();
      String actual = failed.getActual().getStringRepresentation();
      Matcher both =
          Pattern.compile("[\\w.]*\\.(\\w+)@\\w+ [\\w.]*\\.\\1@\\w+")
              .matcher(expected + " " + actual);
      if (both.find()) {
        return "A "
            + both.group(1)
            + " has no equals of its own, so two of them are never equal, whatever they hold. Compare what they hold.";
      } else if (actual.startsWith("Optional") && !expected.startsWith("Optional")) {
        return "This compares an Optional with something that is none. To look inside it, use contains(...) or isEmpty().";
      }
    } else if (thrown instanceof IllegalArgumentException
        && Sandbox.current().stage().course().withMembers().stream()
            .anyMatch(it -> it.data().values("refusal").contains(thrown.getMessage()))) {
      return "Right code refuses this, and the exception ends your test. If the refusal is what you mean to test, use assertThatThrownBy.";
    }
    return null;
  }

  private static String text(Throwable thrown) {
    if (thrown instanceof AssertionFailedError failed
        && failed.isExpectedDefined()
        && failed.isActualDefined()) {
      String expected = failed.getExpected().getStringRepresentation();
      String actual = failed.getActual().getStringRepresentation();
      if (expected.contains("\n") || actual.contains("\n")) {
        return Text.beside("expected\n" + expected, "but was\n" + actual, 5);
      }
    }
    return thrown.getMessage() == null ? "An assertion failed." : thrown.getMessage();
  }
}
