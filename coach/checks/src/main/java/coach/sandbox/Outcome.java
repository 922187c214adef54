package coach.sandbox;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** What came of one metered call: a value, or something thrown. */
public record Outcome(@Nullable Object value, @Nullable Throwable thrown, long steps) {
  /** What the call printed stays on the {@link Console} until the next one. */
  public static Outcome of(Callable<?> call, long extraSteps, boolean trace) {
    Console.clear(trace);
    Meter.allow(extraSteps);
    Object value = null;
    Throwable thrown = null;
    try {
      value = call.call();
    } catch (OutOfMemoryError e) {
      Guard.spoil();
      thrown = Stop.from(e);
    } catch (Throwable e) {
      thrown = Stop.from(e);
    }
    Stop stop = Meter.stopped();
    Outcome outcome = new Outcome(value, stop == null ? thrown : stop, Meter.steps());
    Meter.allow(0);
    return outcome;
  }
}
