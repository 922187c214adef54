package coach.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Runs a test on a thread of its own, with the {@link Console} in place of the real one. Its clock
 * is the backstop for what the {@link Meter} cannot count, such as one endless call into the JDK.
 */
public final class Guard {
  private static final long STACK_BYTES = 1 << 20;
  private static final long TICK_MILLIS = 250;
  private static final long CALL_MILLIS = 3_000;
  private static final long TEST_MILLIS = 60_000;
  private static final long GRACE_MILLIS = 2_000;

  /** Memory that is let go when it has run out, so that there is room to say so. */
  private static final AtomicReference<byte[]> RESERVE = new AtomicReference<>(new byte[24 << 20]);

  private static final byte[] NOTHING = {};
  private static final PrintStream OUT = new Tap(false);
  private static final PrintStream ERR = new Tap(true);
  private static final InputStream IN =
      new InputStream() {
        @Override
        public int read() {
          throw Meter.stop(Stop.Reason.KEYBOARD);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
          return read();
        }
      };

  private Guard() {}

  public static Outcome run(Sandbox sandbox, Callable<?> test) throws InterruptedException {
    PrintStream out = System.out;
    PrintStream err = System.err;
    InputStream in = System.in;
    AtomicReference<Outcome> outcome = new AtomicReference<>();
    Thread thread =
        new Thread(null, () -> outcome.set(Outcome.of(test, 0, true)), "learner", STACK_BYTES);
    thread.setDaemon(true);
    thread.setContextClassLoader(sandbox);
    try {
      System.setOut(OUT);
      System.setErr(ERR);
      System.setIn(IN);
      Traps.reset();
      Meter.expire(false);
      thread.start();
      await(thread);
      return outcome.get() == null ? abandon(thread) : requireNonNull(outcome.get());
    } finally {
      System.setOut(out);
      System.setErr(err);
      System.setIn(in);
    }
  }

  /** Ends the test that is running, from another thread: its verdict is no longer wanted. */
  public static void cancel() {
    Meter.expire(true);
  }

  /** Whether this JVM has run out of memory, or holds a thread that could not be stopped. */
  public static boolean isSpoiled() {
    return requireNonNull(RESERVE.get()).length == 0;
  }

  static void spoil() {
    RESERVE.set(NOTHING);
  }

  private static void await(Thread thread) throws InterruptedException {
    long call = -1;
    long callBegan = 0;
    long waited = 0;
    for (thread.join(TICK_MILLIS); thread.isAlive(); thread.join(TICK_MILLIS)) {
      // Time on the processor, not on the wall, so that a busy machine changes nothing.
      waited += thread.getState() == Thread.State.RUNNABLE ? 0 : TICK_MILLIS;
      long now =
          waited + ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
      if (call != Meter.calls()) {
        call = Meter.calls();
        callBegan = now;
      }
      long allowed = CALL_MILLIS + Meter.limit() / 1_000_000;
      if ((now - callBegan > allowed || now > TEST_MILLIS) && !isDebugged()) {
        Meter.expire(true);
        thread.join(GRACE_MILLIS);
        return;
      }
    }
  }

  private static Outcome abandon(Thread thread) {
    spoil();
    return new Outcome(null, new Stop(Stop.Reason.ENDLESS, thread.getStackTrace()), 0);
  }

  private static boolean isDebugged() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .anyMatch(argument -> argument.contains("jdwp"));
  }
}
