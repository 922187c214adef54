package coach.sandbox;

import java.util.Comparator;
import java.util.List;

/** Thrown into a learner's code to end it. Catching it is no use: the next step throws it again. */
public final class Stop extends Error {
  private static final long serialVersionUID = 1;

  /** The JVM keeps no more frames than this, and no right answer comes near it. */
  private static final int DEEP = 1024;

  /** Why the code was stopped. */
  public enum Reason {
    ENDLESS,
    FLOOD,
    RECURSION,
    MEMORY,
    SLOW,
    EXIT,
    KEYBOARD,
    MORE_INPUT;

    /** Whether meeting it on thousands of inputs would take too long. */
    public boolean isCostly() {
      return this != EXIT && this != KEYBOARD && this != MORE_INPUT;
    }
  }

  private final Reason reason;

  /** A deep stack means recursion whichever limit came first, so the message never varies. */
  Stop(Reason reason, StackTraceElement[] trace) {
    super(reason.name(), null, false, true);
    this.reason = isDeep(trace) ? Reason.RECURSION : reason;
    setStackTrace(isDeep(trace) ? repeated(trace) : trace);
  }

  public static Stop tooSlow() {
    return new Stop(Reason.SLOW, new StackTraceElement[0]);
  }

  /** Turns the JVM's own ways of giving up into ours, and leaves the rest as they are. */
  public static Throwable from(Throwable thrown) {
    if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) {
      return from(thrown.getCause());
    }
    if (thrown instanceof OutOfMemoryError) {
      Guard.spoil();
      return new Stop(Reason.MEMORY, thrown.getStackTrace());
    }
    return thrown instanceof StackOverflowError
        ? new Stop(Reason.RECURSION, thrown.getStackTrace())
        : thrown;
  }

  public Reason reason() {
    return reason;
  }

  static boolean isDeep(StackTraceElement[] trace) {
    return trace.length >= DEEP;
  }

  /** The frames of the cycle, in an order that does not depend on where the stack ran out. */
  private static StackTraceElement[] repeated(StackTraceElement[] trace) {
    List<StackTraceElement> frames = List.of(trace).subList(DEEP / 2, DEEP);
    return frames.stream()
        .distinct()
        .sorted(
            Comparator.comparing(StackTraceElement::getClassName)
                .thenComparing(StackTraceElement::getLineNumber))
        .toArray(StackTraceElement[]::new);
  }
}
