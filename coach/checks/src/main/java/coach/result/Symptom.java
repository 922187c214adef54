package coach.result;

import java.io.Serializable;
import java.util.List;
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
      implements Ran {
    public WrongAnswer on(Input other) {
      return new WrongAnswer(origin, other, comparison, printed, wrong, tried, noun);
    }
  }

  /**
   * A JUnit test of one case, or a scenario of the lesson, failed.
   *
   * @param step a scenario's, by the lesson's path from the top of the course
   */
  record FailedExample(
      Origin origin, String heading, Comparison comparison, String printed, @Nullable Place step)
      implements Ran {
    public FailedExample at(Place place) {
      return new FailedExample(origin, heading, comparison, printed, place);
    }
  }

  /**
   * The learner's tests pass on the right versions, and this is what they made of the planted bugs.
   *
   * @param noun what one of those tests is called
   */
  record Hunt(List<Bug> bugs, String noun) implements Symptom {
    /**
     * A planted bug.
     *
     * @param what the mistake, which is a secret until it is caught
     * @param caughtBy the name of the first test that fails on it, if any does
     */
    public record Bug(String what, @Nullable String caughtBy) implements Serializable {}

    public int caught() {
      return (int) bugs.stream().filter(bug -> bug.caughtBy() != null).count();
    }
  }

  /** The code does not compile. */
  record DoesNotCompile(Place place, String javaSays) implements Symptom {}

  /** Anything else that keeps code from being run, or that a learner should know. */
  record Note(Words words, @Nullable Comparison comparison) implements Symptom {}
}
