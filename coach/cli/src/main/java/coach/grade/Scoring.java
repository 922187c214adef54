package coach.grade;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import coach.course.Points;
import coach.course.Stage;
import coach.course.Text;
import coach.course.Times;
import coach.screen.Escape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * From judged work to a score: first the stages, then lateness, and the decisions last.
 *
 * @param finalMax what the grade is out of in the end: in the gradebook, if there is one
 */
public record Scoring(Scheme scheme, Deadline deadline, BigDecimal finalMax) {
  public Score of(Checked work, Decisions decisions) {
    List<String> workings = new ArrayList<>();
    Map<Stage, BigDecimal> points = points(work.feedback(), decisions, workings);
    BigDecimal raw =
        scheme.scaled(points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    points.replaceAll((stage, earned) -> scheme.scaled(earned));
    Deadline own = deadline.after(decisions);
    decisions
        .last(Decision.Kind.DUE)
        .map(Decision::time)
        .ifPresent(due -> workings.add("The deadline was moved to " + Times.inWords(due) + "."));
    Optional<Long> days = own.daysLate(work.submitted());
    boolean isClosed =
        own.isClosed(work.submitted()) && decisions.last(Decision.Kind.ATTEMPT).isEmpty();
    BigDecimal penalty = isClosed ? raw : raw.min(own.cost(days.orElse(0L)).multiply(scheme.max()));
    days.filter(count -> count > 0)
        .ifPresent(count -> workings.add(lateness(count, isClosed, penalty)));
    boolean isJudged = !points.isEmpty();
    BigDecimal value =
        decided(isJudged ? raw.subtract(penalty) : null, work.isOurFault(), decisions, workings);
    boolean isExcused = decisions.last(Decision.Kind.EXCUSED).isPresent();
    return new Score(
        this,
        work.feedback(),
        points,
        raw,
        penalty,
        isExcused ? null : value,
        isExcused,
        days.map(count -> count > 0 ? "yes" : "no").orElse(work.late()),
        own.due() != null && days.isEmpty() && isJudged && !isExcused,
        isExcused ? List.of("Excused.") : workings,
        decisions.all().stream()
            .filter(each -> !each.comment().isEmpty())
            .map(Scoring::comment)
            .toList());
  }

  public BigDecimal onFinalScale(BigDecimal points) {
    return Points.rounded(points.multiply(finalMax).divide(scheme.max(), MathContext.DECIMAL64));
  }

  private BigDecimal fromFinalScale(BigDecimal points) {
    return points.multiply(scheme.max()).divide(finalMax, MathContext.DECIMAL128);
  }

  private Map<Stage, BigDecimal> points(
      WorkFeedback feedback, Decisions decisions, List<String> workings) {
    Map<Stage, BigDecimal> points = new HashMap<>();
    for (StageFeedback each : feedback.stages()) {
      points.put(each.stage(), scheme.earns(each) ? scheme.points(each.stage()) : BigDecimal.ZERO);
    }
    Map<Stage, BigDecimal> decided = new LinkedHashMap<>();
    decisions
        .of(Decision.Kind.STAGE)
        .forEach(each -> decided.put(requireNonNull(each.stage()), each.number()));
    decided.forEach(
        (stage, given) ->
            workings.add(
                String.format(
                    "The instructor gave %s of %s for %s.",
                    Points.rounded(scheme.scaled(given)),
                    Points.rounded(scheme.worth(List.of(stage))),
                    stage.mention())));
    points.putAll(decided);
    return points;
  }

  private String lateness(long days, boolean isClosed, BigDecimal penalty) {
    String cost = penalty.signum() == 0 ? "" : ", which costs " + onFinalScale(penalty);
    return "Handed in "
        + Text.count(days, "day")
        + " late"
        + (isClosed ? ", when work was no longer taken." : cost + ".");
  }

  /** Points added to work that we failed to judge would pass for its whole score. */
  private @Nullable BigDecimal decided(
      @Nullable BigDecimal earned, boolean isOurFault, Decisions decisions, List<String> workings) {
    BigDecimal value = isOurFault ? null : earned;
    Decision total = decisions.last(Decision.Kind.TOTAL).orElse(null);
    if (total != null) {
      value = fromFinalScale(total.number());
      workings.add("The instructor set the total to " + Points.rounded(total.number()) + ".");
    } else if (isOurFault) {
      return null;
    }
    for (Decision add : decisions.of(Decision.Kind.ADD).toList()) {
      value = requireNonNullElse(value, BigDecimal.ZERO).add(fromFinalScale(add.number()));
      workings.add(
          "The instructor "
              + (add.number().signum() < 0 ? "took off " : "added ")
              + Points.rounded(add.number().abs())
              + ".");
    }
    return value == null ? null : value.max(BigDecimal.ZERO);
  }

  private static String comment(Decision decision) {
    Stage stage = decision.stage();
    return Escape.line((stage == null ? "" : "On " + stage.mention() + ": ") + decision.comment());
  }
}
