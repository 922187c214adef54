package coach.check;

import coach.sandbox.Stop;
import org.jspecify.annotations.Nullable;

/**
 * One input, tried.
 *
 * @param answer what the code gave; or {@link #NO_ANSWER}
 * @param problem a {@link Mismatch}, or what the code threw, or null if it was right
 */
record Trial<I>(I input, @Nullable Object answer, @Nullable Throwable problem, long steps) {
  static final Phrase NO_ANSWER = new Phrase("no answer");

  /** Stands for what went wrong after the first failure, which is counted but not kept. */
  @SuppressWarnings("StaticAssignmentOfThrowable") // It is never thrown.
  private static final Mismatch COUNTED = Mismatch.of("", "");

  boolean failed() {
    return problem != null;
  }

  boolean isCostly() {
    return problem instanceof Stop stop && stop.reason().isCostly();
  }

  Trial<I> counted() {
    return failed() ? new Trial<>(input, answer, COUNTED, steps) : this;
  }
}
