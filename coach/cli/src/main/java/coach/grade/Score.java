package coach.grade;

import coach.course.Points;
import coach.course.Stage;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Feedback, and the points that it comes to. Numbers are on the scale of the scheme, and are not
 * rounded.
 *
 * @param points what each stage earned
 * @param value null for a student who is excused, or whose work was not judged
 * @param late "yes", "no" or ""
 * @param workings how the value came from the points, a sentence for each step
 * @param comments the instructor's
 */
public record Score(
    Scoring scoring,
    WorkFeedback feedback,
    Map<Stage, BigDecimal> points,
    BigDecimal raw,
    BigDecimal penalty,
    @Nullable BigDecimal value,
    boolean isExcused,
    String late,
    boolean isTimeUnknown,
    List<String> workings,
    List<String> comments) {
  public Scheme scheme() {
    return scoring.scheme();
  }

  /** What the decisions on the total have added, or taken off. */
  public BigDecimal adjustment() {
    return value == null ? BigDecimal.ZERO : value.subtract(raw).add(penalty);
  }

  public BigDecimal earned(StageFeedback stage) {
    return Points.rounded(points.getOrDefault(stage.stage(), BigDecimal.ZERO));
  }

  public BigDecimal worth(StageFeedback stage) {
    return Points.rounded(scheme().worth(List.of(stage.stage())));
  }

  /** As in "0/3". */
  public String fraction(StageFeedback stage) {
    return earned(stage) + "/" + worth(stage);
  }

  /** On the final scale, as in "27 of 29". */
  public String tally() {
    if (value == null) {
      return isExcused ? "excused" : "not graded";
    }
    return scoring.onFinalScale(value) + " of " + Points.rounded(scoring.finalMax());
  }

  /** What the score alone does not tell, each on one line. */
  public List<String> notes() {
    return Stream.concat(feedback.notes().stream(), workings.stream()).toList();
  }

  /** The same, for a student who may wonder why the stages do not add up to the score. */
  public List<String> notesWithScale() {
    if (value == null || scoring.finalMax().compareTo(scheme().max()) == 0) {
      return notes();
    }
    String scale =
        String.format(
            "The stages come to %s of %s, which is %s of %s on the gradebook's scale.",
            Points.rounded(raw),
            Points.rounded(scheme().max()),
            scoring.onFinalScale(raw),
            Points.rounded(scoring.finalMax()));
    return Stream.of(feedback.notes(), List.of(scale), workings).flatMap(List::stream).toList();
  }

  /** The same feedback, with the score that something else has earned. */
  public Score replacedBy(BigDecimal other, String why) {
    return new Score(
        scoring, feedback, points, raw, penalty, other, false, late, false, List.of(why), comments);
  }
}
