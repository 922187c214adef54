package coach.edits;

import coach.sandbox.Allowance;
import coach.sandbox.Guard;
import coach.source.Sources;

/**
 * How much work a search may do. All of it is counted in steps, and none in time, so the search
 * ends at the same edit on every machine.
 */
final class Budget {
  private static final long STEPS = 60_000_000;
  private static final long PER_CHARACTER = 100;
  private static final long PER_RUN = 20_000;
  private static final long PER_LOADER = 150_000;

  private long spent;

  /** Whether a search is worth beginning, which compiles these sources several times. */
  boolean affords(Sources sources) {
    return 8 * costOf(sources) < STEPS;
  }

  void compiling(Sources sources) {
    spent += costOf(sources);
  }

  private static long costOf(Sources sources) {
    return PER_CHARACTER * sources.files().values().stream().mapToLong(String::length).sum();
  }

  void ran(Allowance steps, boolean loadedAnew) {
    spent += steps.spent() + PER_RUN + (loadedAnew ? PER_LOADER : 0);
  }

  boolean isSpent() {
    return spent > STEPS || Guard.isSpoiled();
  }
}
