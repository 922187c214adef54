package coach.engine;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Trace;
import coach.result.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * What takes longer than a verdict, and changes no score: the faulty line, the trace, and remarks.
 */
public record Insights(Engine engine, Verdicts verdicts) {
  /** The verdict with all that can be said of it. */
  public Verdict inDepth(Verdict verdict) {
    Verdicts alone = verdicts.behind(verdict).orElse(null);
    if (alone != null) {
      Verdict own = new Insights(engine, alone).inDepth(alone.asItStands(verdict.stage()));
      return Carrying.asOwn(verdict, requireNonNull(own.failure()));
    }
    Verdict deeper = withLine(withRemarks(verdict));
    Failure failure = deeper.failure();
    return failure == null || !isOwnFailure(deeper)
        ? deeper
        : trace(deeper.stage()).map(failure::traced).map(deeper::with).orElse(deeper);
  }

  public Verdict withRemarks(Verdict verdict) {
    Stage stage = verdict.stage();
    return !verdict.passed() || verdict.skipped() || stage.isTesting()
        ? verdict
        : verdict.remarking(RemarksJob.ask(engine, stage, verdicts.neededFor(stage)));
  }

  /**
   * The same, for a learner who has chosen some stages, and may have passed over one that is wrong.
   */
  public Verdict withLine(Verdict verdict, List<Stage> chosen) {
    Stage stage = verdict.stage();
    if (!isOwnFailure(verdict)
        || chosen.containsAll(
            stage.course().track(stage.track()).stream()
                .filter(it -> it.number() < stage.number())
                .toList())) {
      return withLine(verdict);
    }
    Verdict fair = verdicts.verdict(stage);
    return verdicts
        .behind(fair)
        .map(
            alone ->
                Carrying.asOwn(
                    fair,
                    requireNonNull(
                        new Insights(engine, alone).withLine(alone.asItStands(stage)).failure())))
        .orElseGet(() -> fair.equals(verdicts.asItStands(stage)) ? withLine(verdict) : fair);
  }

  /** With the cause and the line that the evidence points to. */
  public Verdict withLine(Verdict verdict) {
    Failure failure = verdict.failure();
    if (failure == null || !isOwnFailure(verdict)) {
      return verdict;
    }
    return verdict.with(
        engine
            .ask(new ExplainJob(verdict.stage(), verdicts.neededFor(verdict.stage()), failure))
            .failure());
  }

  /**
   * The run on the simplest failing input; or, for a stage that passes, on the lesson's first
   * example.
   */
  public Optional<Trace> trace(Stage stage) {
    return stage.isTesting() ? Optional.empty() : TraceJob.ask(engine, verdicts, stage);
  }

  /** Whether the stage ran, and went wrong for a reason of its own. */
  private static boolean isOwnFailure(Verdict verdict) {
    return verdict.status() == Status.FAILED
        && verdict.waitsFor().isEmpty()
        && !verdict.stage().isTesting()
        && verdict.failure() != null
        && verdict.failure().origin().isPresent();
  }
}
