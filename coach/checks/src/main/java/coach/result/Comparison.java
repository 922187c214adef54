package coach.result;

import coach.course.Text;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What was expected, against what came.
 *
 * @param before when or where the two were compared, or ""
 * @param after what follows from the difference, or ""
 * @param entry the typed line, from 1, after which a game first differs; or 0
 */
public record Comparison(
    String before, @Nullable Value expected, @Nullable Value actual, String after, int entry)
    implements Serializable {
  public Comparison {
    before = Text.safe(before);
    after = Text.safe(after);
  }

  public Comparison(String before, @Nullable Value expected, @Nullable Value actual, String after) {
    this(before, expected, actual, after, 0);
  }

  public static Comparison of(@Nullable Value expected, Value actual) {
    return new Comparison("", expected, actual, "", 0);
  }

  /** For a library's assertion, which gives only its own sentence. */
  public static Comparison told(String sentence) {
    return new Comparison(sentence, null, null, "", 0);
  }

  public boolean is(Value.Kind kind) {
    return actual != null && actual.kind() == kind;
  }
}
