package coach.engine;

import coach.result.Verdict;
import coach.source.Sources;
import java.util.Optional;

/** A way to put a failed stage right, so that later stages can be judged on top of it. */
interface Mend {
  /**
   * Sources in which that stage passes, and the learner's other members still fit; or nothing. They
   * may already hold other mends, so the verdict's line numbers need not be theirs.
   */
  Optional<Sources> of(Verdict failed, Sources sources);
}
