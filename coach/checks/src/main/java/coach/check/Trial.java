package coach.check;

import coach.sandbox.Stop;
import org.jspecify.annotations.Nullable;

/**
 * One input, tried.
 *
 * @param problem a {@link Fault}, or what the code threw, or null if it was right
 * @param shown what was on the screen, kept only where it may be needed
 */
record Trial<I>(
    I input, @Nullable Object answer, @Nullable Throwable problem, long steps, String shown) {
  boolean failed() {
    return problem != null;
  }

  boolean isCostly() {
    return problem instanceof Stop stop && stop.reason().isCostly();
  }
}
