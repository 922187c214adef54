package coach.runners;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit, with nothing that it would pick up from the class path or the system's properties. */
public final class Jupiter {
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

  private Jupiter() {}

  /** Runs a class; or, given a unique id, only that test. The sandbox sets limits, not JUnit. */
  public static void run(Class<?> type, @Nullable String test, TestExecutionListener listener) {
    JUNIT.execute(
        LauncherDiscoveryRequestBuilder.request()
            .enableImplicitConfigurationParameters(false)
            .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
            .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
            .configurationParameter("junit.jupiter.execution.order.random.seed", "0")
            .selectors(
                test == null
                    ? DiscoverySelectors.selectClass(type)
                    : DiscoverySelectors.selectUniqueId(test))
            .build(),
        listener);
  }
}
