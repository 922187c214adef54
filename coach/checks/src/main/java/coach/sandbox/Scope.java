package coach.sandbox;

import coach.result.Origin;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How much of a stage is to be run.
 *
 * @param test JUnit's unique id of the one test to run, if not all
 * @param only the one input, example or scenario to run, if not all
 * @param explains whether a check goes on past its first failure, to count and find a cause
 * @param cancelled asked now and then, from another thread: is the verdict no longer wanted?
 * @param allowance the steps that it may take, if fewer than usual
 */
public record Scope(
    @Nullable String test,
    @Nullable Origin only,
    boolean explains,
    Probe probe,
    BooleanSupplier cancelled,
    @Nullable Allowance allowance) {
  public static final Scope ALL = new Scope(null, null, true, Probe.NONE, () -> false, null);

  public Scope upToFirstFailure() {
    return new Scope(null, null, false, probe, cancelled, allowance);
  }

  public Scope inTest(String id) {
    return new Scope(id, null, explains, probe, cancelled, allowance);
  }

  public Scope only(Origin origin) {
    return new Scope(origin.test(), origin, false, probe, cancelled, allowance);
  }

  public Scope watchedBy(Probe other) {
    return new Scope(test, only, explains, other, cancelled, allowance);
  }

  public Scope until(BooleanSupplier isCancelled) {
    return new Scope(test, only, explains, probe, isCancelled, allowance);
  }

  public Scope within(Allowance steps) {
    return new Scope(test, only, explains, probe, cancelled, steps);
  }
}
