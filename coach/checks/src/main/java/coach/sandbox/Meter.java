package coach.sandbox;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts the steps of one call into a learner's code: backward jumps, entries to methods that may
 * repeat, and printed characters. Unlike a clock, it gives the same verdict on a busy machine.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // One stop is thrown again until the call ends.
public final class Meter {
  /** The steps that any call may take. */
  public static final long LIMIT = 10_000_000;

  private static final int TANK = 256;

  /** Beyond this many, methods share a flag, and so seem to have been entered when in doubt. */
  private static final int METHODS = 4096;

  private static final boolean[] ENTERED = new boolean[METHODS];

  // Steps are drawn a tankful at a time, so that each costs one decrement and one comparison.
  private static int fuel;
  private static long drawn;
  private static long limit = LIMIT;
  private static long calls;
  private static @Nullable Stop stop;
  private static @Nullable Overtime overtime;
  private static volatile boolean expired;

  private Meter() {}

  /** Metered code calls this as a method begins that cannot be entered without end. */
  public static void visit(int method) {
    ENTERED[method & (METHODS - 1)] = true;
  }

  /** And this as any other begins. */
  public static void enter(int method) {
    visit(method);
    if (--fuel < 0) {
      refuel(0);
    }
  }

  /** Metered code calls this at each backward jump, with the line of the loop's head. */
  public static void loop(int line) {
    if (--fuel < 0) {
      refuel(line);
    }
  }

  /** Begins to count a new call, which may take this many steps beyond the usual limit. */
  public static void allow(long extra) {
    fuel = 0;
    drawn = 0;
    limit = LIMIT + extra;
    stop = null;
    overtime = null;
    calls++;
  }

  private static void refuel(int loopLine) {
    fuel = 0;
    if (stop != null) {
      throw stop;
    }
    if (drawn < limit && !expired) {
      drawn += TANK;
      fuel = TANK - 1;
      return;
    }
    if (overtime == null) {
      overtime = new Overtime(expired);
    }
    Optional<StackTraceElement[]> culprit = overtime.watch(loopLine);
    if (culprit.isPresent()) {
      stop = new Stop(Console.isFlooded() ? Stop.Reason.FLOOD : Stop.Reason.ENDLESS, culprit.get());
      throw stop;
    }
  }

  /** Counts work that is done for the learner's code, but outside it. */
  static void charge(long steps) {
    drawn += steps;
    if (drawn > 2 * limit) {
      throw stop(Console.isFlooded() ? Stop.Reason.FLOOD : Stop.Reason.ENDLESS);
    }
  }

  static Stop stop(Stop.Reason reason) {
    if (stop == null) {
      stop = new Stop(reason, new Throwable().getStackTrace());
    }
    fuel = 0;
    return stop;
  }

  /** Why this call was stopped, even if the learner's code caught that and returned. */
  static @Nullable Stop stopped() {
    return stop;
  }

  static boolean wasEntered(int method) {
    return ENTERED[method & (METHODS - 1)];
  }

  static void forgetEntries() {
    Arrays.fill(ENTERED, false);
  }

  static long steps() {
    return drawn - fuel;
  }

  static long limit() {
    return limit;
  }

  static long calls() {
    return calls;
  }

  static void expire(boolean isExpired) {
    expired = isExpired;
  }
}
