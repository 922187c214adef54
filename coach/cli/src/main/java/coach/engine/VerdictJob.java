package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Verdict;
import coach.sandbox.Guard;
import coach.sandbox.Scope;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict of a stage, on its sources as they are.
 *
 * @param explains false if all that matters is whether it passes, which is quicker to find
 * @param next stages that need the same sources, and may as well be judged on this trip
 */
record VerdictJob(Stage stage, Sources sources, boolean explains, List<Stage> next)
    implements Job<Results> {
  /** The rest is left for another trip after this long, so that the worker never seems to hang. */
  private static final long TRIP_NANOS = 5_000_000_000L;

  static boolean passes(Engine engine, Stage stage, Sources sources) {
    return engine
        .ask(new VerdictJob(stage, sources.neededFor(stage), false, List.of()))
        .current()
        .isEmpty();
  }

  @Override
  public Results run(Judge judge, Scope scope) {
    long start = System.nanoTime();
    List<Verdict> verdicts = new ArrayList<>();
    verdicts.add(judge.verdict(stage, sources, explains ? scope : scope.upToFirstFailure()));
    for (Stage other : next) {
      if (Guard.isSpoiled() || System.nanoTime() - start > TRIP_NANOS) {
        break;
      }
      verdicts.add(judge.verdict(other, sources, scope));
    }
    return new Results(verdicts, judge.build(sources).notes());
  }
}
