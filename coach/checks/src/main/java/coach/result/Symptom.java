package coach.result;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What was seen to be wrong. */
public sealed interface Symptom extends Serializable {
  /** Something that ran, and can be run again. */
  sealed interface Ran extends Symptom {
    Origin origin();

    Comparison comparison();

    /** What a terminal would have shown meanwhile, or "". */
    String printed();
  }

  /**
   * A check found a wrong answer.
   *
   * @param input the simplest that fails
   * @param tried how many inputs were tried; or 0, if it stopped before the last
   * @param noun what one of them is called
   */
  record WrongAnswer(
      Origin origin,
      Input input,
      Comparison comparison,
      String printed,
      int wrong,
      int tried,
      String noun)
      implements Ran {}

  /** A JUnit test of one case, or a scenario of the lesson, failed. */
  record FailedExample(Origin origin, String heading, Comparison comparison, String printed)
      implements Ran {}

  /** The code does not compile. */
  record DoesNotCompile(Place place, String javaSays) implements Symptom {}

  /** Anything else that keeps code from being run, or that a learner should know. */
  record Note(Words words, @Nullable Comparison comparison) implements Symptom {}
}
