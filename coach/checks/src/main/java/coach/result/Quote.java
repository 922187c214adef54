package coach.result;

import java.io.Serializable;

/**
 * A line of the learner's source that is known to be at fault.
 *
 * @param column where in the line to put a caret, or -1
 */
public record Quote(Place place, String code, int column) implements Serializable {
  /** The line of this number in a file's text. */
  public static Quote of(Place place, String text) {
    return new Quote(
        place, text.lines().skip(Math.max(0, place.line() - 1)).findFirst().orElse(""), -1);
  }
}
