package coach.verdict;

import coach.sandbox.Place;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a stage. Its texts hold no control character but the line end.
 *
 * @param text what was tried, what was expected and what came
 * @param cause why, where that is known
 * @param printed what the learner's code printed on that input, or ""
 * @param stopped whether the code had to be stopped, and so is not safe to run outside the checks
 */
public record Finding(
    String text,
    @Nullable String cause,
    String printed,
    @Nullable Place place,
    @Nullable Example example,
    boolean stopped)
    implements Serializable {

  public Finding {
    text = Text.safe(text);
    cause = cause == null ? null : Text.safe(cause);
    printed = Text.safe(printed);
  }

  public static Finding of(String text) {
    return new Finding(text, null, "", null, null, false);
  }

  public Finding because(@Nullable String why) {
    return new Finding(text, why, printed, place, example, stopped);
  }

  public Finding at(@Nullable Place where) {
    return new Finding(text, cause, printed, where, example, stopped);
  }

  /** All of it, as paragraphs that fit the screen. */
  public String words() {
    List<String> parts = new ArrayList<>(List.of(text));
    if (cause != null) {
      parts.add(Text.wrap(cause));
    }
    if (!printed.isEmpty()) {
      parts.add("Your code printed:\n" + Text.prefix("  > ", printed));
    }
    return String.join("\n\n", parts);
  }
}
