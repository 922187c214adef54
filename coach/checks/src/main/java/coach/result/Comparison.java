package coach.result;

import coach.course.Text;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What was expected, against what came.
 *
 * @param before when or where the two were compared, or ""
 * @param after what follows from the difference, or ""
 * @param entry the typed line, from 1, after which a dialogue first differs; or 0
 * @param wrong what kind of thing went wrong
 */
public record Comparison(
    String before,
    @Nullable Value expected,
    @Nullable Value actual,
    String after,
    int entry,
    Wrong wrong)
    implements Serializable {
  /**
   * Any slip may give a wrong answer, but few can change the input, or choose what is not allowed.
   */
  public enum Wrong {
    ANSWER,
    CHANGED_INPUT,
    NOT_ALLOWED,
    NEVER_CHOSEN
  }

  public Comparison {
    before = Text.safe(before);
    after = Text.safe(after);
  }

  public Comparison(String before, @Nullable Value expected, @Nullable Value actual, String after) {
    this(before, expected, actual, after, 0, Wrong.ANSWER);
  }

  public static Comparison of(@Nullable Value expected, Value actual) {
    return new Comparison("", expected, actual, "");
  }

  /** For a library's assertion, which gives only its own sentence. */
  public static Comparison told(String sentence) {
    return new Comparison(sentence, null, null, "");
  }

  public boolean is(Value.Kind kind) {
    return actual != null && actual.kind() == kind;
  }
}
