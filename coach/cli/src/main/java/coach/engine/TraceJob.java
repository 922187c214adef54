package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Trace;
import coach.result.Verdict;
import coach.sandbox.Scope;
import coach.trace.Interest;
import coach.trace.Tracer;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The trace of one stage.
 *
 * @param failure what to run again; or null, for the lesson's first example
 * @param passing the stages whose calls are folded to their result
 */
public record TraceJob(
    Stage stage, Sources sources, int release, @Nullable Failure failure, List<Stage> passing)
    implements Job<TraceJob.Traced> {
  /** A reply must hold something, even where there is no trace. */
  public record Traced(@Nullable Trace trace) implements Serializable {}

  /** Empty if the stage is not begun, or if none of it could be run. */
  public static Optional<Trace> ask(Engine engine, Verdicts verdicts, Stage stage) {
    return ask(engine, verdicts.neededFor(stage), stage, verdicts::asItStands);
  }

  /** The same, for a caller that has a quicker way to the verdicts as they stand. */
  public static Optional<Trace> ask(
      Engine engine, Sources sources, Stage stage, Function<Stage, Verdict> standing) {
    Verdict verdict = standing.apply(stage);
    Failure failure = verdict.failure();
    if (!verdict.passed()
        && (verdict.status() == Status.TODO
            || failure == null
            || failure.origin().isEmpty()
            || failure.wasCutShort())) {
      return Optional.empty();
    }
    List<Stage> passing =
        stage.course().withMembers().stream()
            .filter(each -> each.number() < stage.number() && sources.text(each.file()).isPresent())
            .filter(each -> standing.apply(each).passed())
            .toList();
    return Optional.ofNullable(
        engine.ask(new TraceJob(stage, sources, engine.release(), failure, passing)).trace());
  }

  @Override
  public Traced run(Judge judge, Scope scope) {
    Interest interest = new Interest(stage, passing, failure);
    return new Traced(Tracer.trace(interest, judge.build(sources), release, scope).orElse(null));
  }
}
