package coach.evidence;

import coach.result.Failure;
import coach.result.Place;
import java.util.List;

/**
 * Where the run on the input shown came to its bad end. That is a fact, though seldom the cause.
 */
public final class Endings {
  private Endings() {}

  public static List<Finding> of(Bench bench) {
    Failure failure = bench.failure();
    List<Place> waiting = bench.shown().waitingAt();
    Place thrownAt = failure.place();
    // A program is meant to go on asking: its input ends where the check has seen enough.
    if (!waiting.isEmpty() && !bench.stage().isProgram()) {
      Place outermost = waiting.get(waiting.size() - 1);
      return List.of(Finding.of(Finding.Source.ENDING, Wording.of("asks-again"), outermost, 0.5));
    }
    return thrownAt != null && failure.broke() && bench.shown().isOwn(thrownAt)
        ? List.of(new Finding(Finding.Source.ENDING, "thrown", thrownAt, null, 0.45, null))
        : List.of();
  }
}
