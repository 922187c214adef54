package coach.evidence;

import coach.course.Sources;
import coach.sandbox.Code;
import coach.sandbox.Guard;

/**
 * How much work the search for a cause may do. All of it is counted in steps, and none in time, so
 * the same code gets the same screen on every machine.
 */
public final class Budget {
  private static final long STEPS = 70_000_000;
  private static final long PER_CHARACTER = 60;
  private static final long PER_INPUT = 60;
  private static final long PER_BYTE = 5;
  private static final long PER_SANDBOX = 150_000;

  private long spent;

  /** Whether a search is worth beginning, which compiles these sources several times. */
  public static boolean affords(Sources sources) {
    return 8 * costOf(sources) < STEPS;
  }

  public void compiling(Sources sources) {
    spent += costOf(sources);
  }

  private static long costOf(Sources sources) {
    return PER_CHARACTER * sources.files().values().stream().mapToLong(String::length).sum();
  }

  void tried(long steps) {
    spent += PER_INPUT + steps;
  }

  void loading(Code code) {
    spent += PER_SANDBOX + PER_BYTE * code.size();
  }

  public long spent() {
    return spent;
  }

  public boolean isSpent() {
    return spent > STEPS || Guard.isSpoiled();
  }
}
