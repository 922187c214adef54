package coach.judge;

import coach.course.Stage;
import coach.sandbox.Code;
import coach.sandbox.Sandbox;
import coach.verdict.Finding;
import coach.verdict.Mistake;
import coach.verdict.Status;
import coach.verdict.Verdict;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * The one judge: has JUnit run a stage's class on a learner's code. One stage at a time per JVM.
 */
public final class Judge implements TestExecutionListener {
  private static final Launcher JUNIT =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine())
              .build());

  /** JUnit makes {@link InSandbox} itself, so the code is handed over here, by {@link #codeFor}. */
  private static @Nullable Code onTrial;

  private @Nullable Throwable failure;
  private int passed;

  private Judge() {}

  public static synchronized Verdict judge(Stage stage, Code code) {
    Judge judge = new Judge();
    onTrial = code;
    try {
      JUNIT.execute(
          LauncherDiscoveryRequestBuilder.request()
              .enableImplicitConfigurationParameters(false)
              .selectors(DiscoverySelectors.selectClass(code.outline(stage)))
              .build(),
          judge);
    } finally {
      onTrial = null;
    }
    if (judge.failure instanceof Mistake mistake) {
      return mistake.verdict();
    } else if (judge.failure != null || judge.passed == 0) {
      throw new IllegalStateException(
          "The tests of " + stage.mention() + " did not run", judge.failure);
    }
    return pass(stage, code);
  }

  /** The verdict on code that is known to pass. */
  public static Verdict pass(Stage stage, Code code) {
    return Verdict.of(
        stage, Status.PASSED, Finding.of("").at(new Members(new Sandbox(code, stage)).placeOf("")));
  }

  /** When an IDE runs a stage's class by itself, the code is what the IDE compiled. */
  static Code codeFor(Stage stage) {
    return onTrial == null ? Code.onClassPath(stage) : onTrial;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      passed += test.isTest() ? 1 : 0;
    } else if (failure == null) {
      failure = result.getThrowable().orElseThrow();
    }
  }
}
