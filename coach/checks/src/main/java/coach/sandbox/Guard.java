package coach.sandbox;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on a thread of its own. Its clock is the backstop for what the {@link Meter} cannot
 * count, such as one endless call into the JDK. It reads the thread's time on the processor, so a
 * busy machine changes nothing.
 */
public final class Guard {
  private static final long STACK_BYTES = 1 << 20;
  private static final long TICK_MILLIS = 10;

  /** Most work ends before this, and so is spared the cost of the clock. */
  private static final long UNTIMED_TICKS = 25;

  private static final long CALL_MILLIS = 3_000;
  private static final long WORK_MILLIS = 60_000;
  private static final long GRACE_MILLIS = 2_000;

  /** Memory that is let go when it has run out, so that there is room to say so. */
  private static final AtomicReference<byte[]> RESERVE = new AtomicReference<>(new byte[24 << 20]);

  private static final byte[] NOTHING = {};

  private final Sandbox sandbox;
  private volatile @Nullable Outcome outcome;

  Guard(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /** Whether this JVM has run out of memory, or holds a thread that could not be stopped. */
  public static boolean isSpoiled() {
    return requireNonNull(RESERVE.get()).length == 0;
  }

  static void spoil() {
    RESERVE.set(NOTHING);
  }

  Outcome run(Callable<?> work) {
    Thread thread = new Thread(null, () -> outcome = outcomeOf(work), "learner", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      await(thread);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      sandbox.meter.expire();
      throw new CancellationException();
    }
    Outcome ended = outcome;
    if (ended != null) {
      return ended;
    }
    spoil();
    return new Outcome(null, new Stop(Stop.Reason.ENDLESS, thread.getStackTrace()), 0);
  }

  private static Outcome outcomeOf(Callable<?> work) {
    try {
      return new Outcome(work.call(), null, 0);
    } catch (Throwable e) {
      return new Outcome(null, Stop.from(e), 0);
    }
  }

  private void await(Thread thread) throws InterruptedException {
    Meter meter = sandbox.meter;
    long call = -1;
    long callBegan = 0;
    thread.join(TICK_MILLIS);
    for (long tick = 0; thread.isAlive(); tick++, thread.join(TICK_MILLIS)) {
      if (sandbox.scope().cancelled().getAsBoolean()) {
        meter.expire();
      }
      long now =
          tick < UNTIMED_TICKS
              ? 0
              : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
      if (call != meter.calls() || callBegan == 0) {
        call = meter.calls();
        callBegan = now;
      }
      long over =
          Math.max(now - callBegan - CALL_MILLIS - meter.limit() / 1_000_000, now - WORK_MILLIS);
      if (over > 0 && !isDebugged()) {
        meter.expire();
        if (over > GRACE_MILLIS) {
          return;
        }
      }
    }
  }

  private static boolean isDebugged() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(argument -> argument.contains("jdwp"));
  }
}
