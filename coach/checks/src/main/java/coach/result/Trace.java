package coach.result;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A learner's own lines as they ran on one input, already folded to a screen or two.
 *
 * @param call the Java that was run
 * @param ending what should have come of it, or ""
 */
public record Trace(String call, List<Row> rows, String ending) implements Serializable {
  /**
   * One line that ran; or, without a place, a note on what was folded away.
   *
   * @param code with the indentation to show
   * @param note what changed or came out there; a picture takes several lines
   * @param marked whether this is where the run goes astray
   */
  public record Row(@Nullable Place place, String code, String note, boolean marked)
      implements Serializable {}
}
