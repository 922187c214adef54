package coach.judge;

import coach.course.Stage;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.runners.Jupiter;
import coach.sandbox.Code;
import coach.sandbox.Console;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import coach.sandbox.Stop;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Has JUnit run a stage's class inside a sandbox, and keeps the first failure. */
public final class StageRun implements TestExecutionListener {

  private final Sandbox sandbox;
  private String name = "";
  private @Nullable Failure failure;
  private int ran;

  private StageRun(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  /**
   * Runs as much as the scope says. With a failure's origin for that, it runs the failure again.
   */
  public static Optional<Failure> firstFailure(Stage stage, Code code, Scope scope) {
    StageRun run = new StageRun(new Sandbox(code, stage, scope));
    Throwable thrown = run.sandbox.run(() -> run.execute(scope.test())).thrown();
    if (run.failure == null && thrown instanceof Stop) {
      return Optional.of(
          Examples.failure(run.origin(), run.heading(), thrown, run.sandbox.frames(), ""));
    } else if (run.failure == null && (thrown != null || run.ran == 0)) {
      throw new IllegalStateException("The tests of " + stage.mention() + " did not run", thrown);
    }
    return Optional.ofNullable(run.failure);
  }

  private boolean execute(@Nullable String test) throws ClassNotFoundException {
    Jupiter.run(sandbox.code().loader().loadClass(sandbox.stage().testClass()), test, this);
    return failure == null;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    name =
        test.getSource().orElse(null) instanceof MethodSource method
                && test.getDisplayName().matches("\\w+\\(.*|repetition.*|\\[.*")
            ? method.getMethodName().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT)
            : test.getDisplayName();
    sandbox.beginTest(test.getUniqueId());
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    ran += test.isTest() ? 1 : 0;
    Throwable thrown =
        result.getStatus() == TestExecutionResult.Status.FAILED
            ? result.getThrowable().orElseThrow()
            : null;
    thrown =
        thrown instanceof StageFailed || sandbox.stopped() == null ? thrown : sandbox.stopped();
    if (failure == null && thrown != null) {
      failure =
          thrown instanceof StageFailed failed
              ? failed.verdict().failure()
              : Examples.failure(origin(), heading(), thrown, sandbox.frames(), Console.shown());
    }
  }

  private Origin origin() {
    return new Origin(sandbox.test(), -1, 0);
  }

  private String heading() {
    return "The test \"" + name + "\" fails.";
  }
}
