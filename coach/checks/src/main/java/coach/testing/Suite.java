package coach.testing;

import coach.result.Failure;
import coach.result.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A learner's tests for one stage, ready to be run on one version after another. */
sealed interface Suite permits JUnitSuite, GherkinSuite {
  /** Enough for a test of every input. */
  int MOST_TESTS = 60_000;

  /** Beyond the usual limit, since one test may walk through a whole search. */
  long EXTRA_STEPS = 90_000_000;

  /**
   * A test that failed.
   *
   * @param id what {@link #run} takes to run it alone
   * @param failure what was seen. It has a cause if the test could not even be run to its end.
   * @param slip what is amiss in its Java, should it fail alone on every right version
   */
  record Miss(String id, String name, Failure failure, @Nullable String slip) {}

  /** How many tests ran, up to the first that failed. */
  record Run(Version version, int tests, @Nullable Miss miss) {}

  /** What one of the tests is called. */
  String noun();

  /** Runs all, or only the one with this id. Nothing is left over from an earlier run. */
  Run run(Version version, @Nullable String only);

  /** After a whole run: about something that looks like a test, but was passed over. */
  Optional<Words> passedOver();
}
