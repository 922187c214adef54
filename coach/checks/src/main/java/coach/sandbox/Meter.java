package coach.sandbox;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts the steps of one call into a learner's code: backward jumps, entries to methods that may
 * repeat, and printed characters. Unlike a clock, it gives the same verdict on a busy machine.
 */
public final class Meter {
  /** The steps that any call may take. */
  public static final long LIMIT = 10_000_000;

  private static final int TANK = 256;

  private final Sandbox sandbox;

  // Steps are drawn a tankful at a time, so that each costs one decrement and one comparison.
  private int fuel;
  private long drawn;
  private long limit = LIMIT;
  private long calls;
  private @Nullable Stop stop;
  private @Nullable Overtime overtime;
  private volatile boolean expired;

  Meter(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /** For a test or a step: what follows may take this many steps beyond the usual limit. */
  public static void allow(long extra) {
    Sandbox.current().meter.begin(extra);
  }

  void begin(long extra) {
    fuel = 0;
    drawn = 0;
    limit = LIMIT + extra;
    stop = null;
    overtime = null;
    calls++;
  }

  /** Takes the line of the loop's head, or 0 as a method begins. */
  void step(int loopLine) {
    if (--fuel < 0) {
      refuel(loopLine);
    }
  }

  private void refuel(int loopLine) {
    fuel = 0;
    if (stop != null) {
      throw stop;
    }
    spend(drawn == 0 ? 0 : TANK); // The tank that has been used up.
    if (drawn < limit && !expired) {
      drawn += TANK;
      fuel = TANK - 1;
      return;
    }
    if (overtime == null) {
      overtime = new Overtime(sandbox.frames(), expired);
    }
    Optional<StackTraceElement[]> culprit = overtime.watch(loopLine);
    if (culprit.isPresent()) {
      stop = new Stop(endless(), culprit.get());
      throw stop;
    }
  }

  /** Counts work that is done for the learner's code, but outside it. */
  void charge(long steps) {
    drawn += steps;
    spend(steps);
    if (drawn > 2 * limit) {
      throw stop(endless());
    }
  }

  /** Nobody asks where a guess went round and round, so it gets no overtime. */
  private void spend(long steps) {
    Allowance allowance = sandbox.scope().allowance();
    if (allowance != null && !allowance.grants(steps, drawn - (limit - LIMIT))) {
      throw stop(endless());
    }
  }

  private Stop.Reason endless() {
    return sandbox.console.isFlooded() ? Stop.Reason.FLOOD : Stop.Reason.ENDLESS;
  }

  /** One stop is thrown again and again, until the call ends. */
  Stop stop(Stop.Reason reason) {
    if (stop == null) {
      stop = new Stop(reason, new Throwable().getStackTrace());
    }
    fuel = 0;
    return stop;
  }

  @Nullable Stop stopped() {
    return stop;
  }

  void forgive() {
    stop = null;
  }

  long steps() {
    return drawn - fuel;
  }

  long limit() {
    return limit;
  }

  long calls() {
    return calls;
  }

  /** From another thread: nothing more is to run in this sandbox. */
  void expire() {
    expired = true;
  }

  boolean hasExpired() {
    return expired;
  }
}
