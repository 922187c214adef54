package coach.sandbox;

import coach.course.Stage;
import coach.result.Origin;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything around a learner's code while one stage is checked: the meter, the console, chance and
 * the clock. Each is new, so no verdict depends on what ran before. {@link Code} has the classes.
 */
public final class Sandbox {
  /** Rewritten code has no object to ask, so it finds its sandbox here. One runs at a time. */
  private static @Nullable Sandbox current;

  final Console console = new Console(this);
  final Meter meter = new Meter(this);
  final Chance chance = new Chance();

  long writes;
  boolean expectsRefusal;

  private final Code code;
  private final Stage stage;
  private final Scope scope;
  private Origin latest = new Origin("", -1, 0);

  public Sandbox(Code code, Stage stage, Scope scope) {
    this.code = code;
    this.stage = stage;
    this.scope = scope;
  }

  public static Sandbox current() {
    Sandbox sandbox = current;
    if (sandbox == null) {
      throw new IllegalStateException("No stage is being checked.");
    }
    return sandbox;
  }

  /**
   * Runs a stage's tests. They give true if all passed.
   *
   * @throws CancellationException if the scope says so
   */
  public Outcome run(Callable<Boolean> tests) {
    synchronized (Sandbox.class) {
      current = this;
      Surroundings real = Surroundings.now();
      try {
        Surroundings.checked().install();
        Outcome outcome =
            guarded(
                () -> {
                  Thread.currentThread().setContextClassLoader(code.loader());
                  return tests.call() && code.loader().isAsNew();
                });
        if (!Boolean.TRUE.equals(outcome.value())) {
          code.discardLoader();
        }
        if (scope.cancelled().getAsBoolean()) {
          throw new CancellationException();
        }
        return outcome;
      } finally {
        real.install();
        // A thread that could not be stopped still needs its meter.
        current = Guard.isSpoiled() ? this : null;
      }
    }
  }

  /** Runs on a new thread, against the clock. Its stack is short, which makes exceptions cheap. */
  public Outcome guarded(Callable<?> work) {
    return new Guard(this).run(work);
  }

  /** JUnit begins the test with this unique id. */
  public void beginTest(String id) {
    latest = new Origin(id, -1, 0);
    begin(0, true);
  }

  public String test() {
    return latest.test();
  }

  /** Numbers the checks within a test. */
  public int nextCheck() {
    latest = new Origin(latest.test(), latest.check() + 1, 0);
    return latest.check();
  }

  /** Begins a call with a clear console and a full meter. Telling who prints is slow. */
  public void begin(long extraSteps, boolean tellsWhoPrints) {
    console.clear(tellsWhoPrints);
    meter.begin(extraSteps);
    scope.probe().begin();
  }

  /** Tries one input. What it printed stays on the {@link Console} until the next. */
  public <I> Outcome call(
      Function<I, ?> attempt, I input, long extraSteps, boolean tellsWhoPrints) {
    if (meter.hasExpired()) {
      return new Outcome(null, Stop.tooSlow(), 0);
    }
    console.keepScanner();
    begin(extraSteps, tellsWhoPrints);
    Object value = null;
    Throwable thrown = null;
    try {
      value = attempt.apply(input);
    } catch (Throwable e) {
      thrown = Stop.from(e);
    }
    Outcome outcome = new Outcome(value, stopped() == null ? thrown : stopped(), meter.steps());
    meter.begin(0);
    return outcome;
  }

  /** While this number stays the same, the learner's code has changed no object. */
  public long writes() {
    return writes;
  }

  /**
   * Says whether an {@code IllegalArgumentException} would now be caught, and so needs no trace.
   */
  public void expectRefusal(boolean isExpected) {
    expectsRefusal = isExpected;
  }

  /** Why this call was stopped, even if the learner's code caught that and went on. */
  public @Nullable Stop stopped() {
    return meter.stopped();
  }

  /** Takes the stop for the end that was meant, so that it is no failure. */
  public void forgiveStop() {
    meter.forgive();
  }

  /** Names the latest check, the same in every run. */
  public String check() {
    return latest.test() + "#" + latest.check();
  }

  public Code code() {
    return code;
  }

  public Stage stage() {
    return stage;
  }

  public Scope scope() {
    return scope;
  }

  /** Whether a static field, and not chance, would explain two different answers to one call. */
  public boolean mayRemember() {
    return !chance.wasUsed() && code.loader().hasStaticFields();
  }

  public Frames frames() {
    return new Frames(code, stage);
  }
}
