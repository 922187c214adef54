package coach.engine;

import coach.course.Stage;
import coach.result.Trace;
import coach.result.Verdict;
import java.util.Optional;

/**
 * What takes longer than a verdict, and changes no score: the faulty line, the trace, and remarks.
 */
public record Insights(Engine engine, Verdicts verdicts) {
  /** The verdict with all that can be said of it. */
  public Verdict inDepth(Verdict verdict) {
    return verdict;
  }

  /**
   * The run on the simplest failing input; or, for a stage that passes, on the lesson's first
   * example.
   */
  public Optional<Trace> trace(Stage stage) {
    return Optional.empty();
  }
}
