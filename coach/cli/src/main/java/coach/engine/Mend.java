package coach.engine;

import coach.course.Sources;
import coach.result.Verdict;
import java.util.Optional;

/** A way to put a failed stage right, so that later stages can be judged on top of it. */
interface Mend {
  /**
   * Sources in which that stage passes, and the learner's other members still fit; or nothing. They
   * may already hold other mends, so the verdict's line numbers need not be theirs.
   */
  Optional<Sources> of(Verdict failed, Sources sources);

  /** Whether it can mend a whole program, which has no members that could be swapped. */
  default boolean fitsAnyDesign() {
    return false;
  }
}
