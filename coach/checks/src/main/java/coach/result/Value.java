package coach.result;

import coach.course.Text;
import java.io.Serializable;
import java.util.List;

/** What was expected or what came, cut loose from the learner's classes. */
public record Value(Kind kind, List<String> lines) implements Serializable {
  /** How a value is laid out. */
  public enum Kind {
    TEXT,
    BOARD,
    PRINTED,
    /** No value came, and the line says what was thrown. */
    THROWN,
    /** No value came, and the code is not safe to run outside the checks. */
    STOPPED
  }

  public Value {
    lines = lines.stream().map(Text::safe).toList();
  }

  public static Value of(Kind kind, String text) {
    return new Value(kind, text.lines().toList());
  }

  public String text() {
    return String.join("\n", lines);
  }
}
