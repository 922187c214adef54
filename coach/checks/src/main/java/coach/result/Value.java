package coach.result;

import coach.course.Text;
import java.io.Serializable;
import java.util.List;

/**
 * What was expected or what came, cut loose from the learner's classes.
 *
 * @param items those of a list, one by one; for any other value, none
 * @param thrown the simple name of the exception that came in its place, or ""
 * @param isCutShort whether the run met code that is not written or not compiled, or ran out of
 *     time
 */
public record Value(
    Kind kind, List<String> lines, List<String> items, String thrown, boolean isCutShort)
    implements Serializable {
  /** How a value is laid out. */
  public enum Kind {
    TEXT,
    PICTURE,
    PRINTED,
    /** An exception that is an answer: it turns the input down. */
    REFUSAL,
    /** No value came, and the line says what was thrown. */
    THROWN,
    /** No value came, and the code is not safe to run outside the checks. */
    STOPPED
  }

  public Value {
    lines = lines.stream().map(Text::safe).toList();
  }

  public Value(Kind kind, List<String> lines, List<String> items) {
    this(kind, lines, items, "", false);
  }

  public Value(Kind kind, List<String> lines) {
    this(kind, lines, List.of());
  }

  public static Value of(Kind kind, String text) {
    return new Value(kind, text.lines().toList());
  }

  public String text() {
    return String.join("\n", lines);
  }
}
