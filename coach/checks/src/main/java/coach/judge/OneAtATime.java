package coach.judge;

import coach.sandbox.Loader;
import coach.sandbox.Sandbox;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/** Passes over a stage's other tests once one has failed. */
final class OneAtATime implements ExecutionCondition, TestWatcher {
  private static final ExtensionContext.Namespace OURS =
      ExtensionContext.Namespace.create(OneAtATime.class);

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return context.getTestMethod().isPresent() && storeOf(context).get(classOf(context)) != null
        ? ConditionEvaluationResult.disabled("One thing at a time: an earlier test failed.")
        : ConditionEvaluationResult.enabled("Nothing has failed yet.");
  }

  @Override
  public void testFailed(ExtensionContext context, Throwable cause) {
    // One check of the reference that fails must not keep the others from being recorded.
    if (!(classOf(context).getClassLoader() instanceof Loader)
        || Sandbox.current().scope().probe().recorder().isEmpty()) {
      storeOf(context).put(classOf(context), true);
    }
  }

  private static ExtensionContext.Store storeOf(ExtensionContext context) {
    return context.getRoot().getStore(OURS);
  }

  private static Class<?> classOf(ExtensionContext context) {
    return context.getRequiredTestClass().getNestHost();
  }
}
