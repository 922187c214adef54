package coach.judge;

import coach.course.Course;
import coach.course.Stage;
import coach.sandbox.Guard;
import coach.sandbox.Place;
import coach.sandbox.Sandbox;
import coach.verdict.Finding;
import coach.verdict.Mistake;
import coach.verdict.Status;
import coach.verdict.Verdict;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * Runs each test of a stage on its twin inside a {@link Sandbox}, up to the first that fails. As an
 * extension, it works the same from Maven, from an IDE's green arrow, and in a worker.
 */
final class InSandbox implements InvocationInterceptor, ExecutionCondition {
  private static final ExtensionContext.Namespace OURS =
      ExtensionContext.Namespace.create(InSandbox.class);
  private static final String FAILED = "failed";

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return context.getTestMethod().isPresent() && storeOf(context).get(FAILED) != null
        ? ConditionEvaluationResult.disabled("One thing at a time: an earlier test failed.")
        : ConditionEvaluationResult.enabled("Nothing has failed yet.");
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> test,
      ExtensionContext context)
      throws InterruptedException {
    invocation.skip();
    ExtensionContext.Store store = storeOf(context);
    store.put(FAILED, true);
    String testClass = context.getRequiredTestClass().getName();
    Sandbox sandbox = store.getOrComputeIfAbsent(testClass, InSandbox::open, Sandbox.class);
    Throwable thrown =
        Guard.run(sandbox, () -> runTwin(sandbox, testClass, test.getExecutable())).thrown();
    if (thrown != null) {
      // Even an exception's message can be the learner's code.
      Object explained =
          Guard.run(sandbox, () -> explain(thrown, test.getExecutable().getName(), sandbox))
              .value();
      Finding finding =
          explained instanceof Finding found
              ? found
              : Finding.of("Your code threw an exception that could not be read.");
      Place place =
          finding.place() == null ? new Members(sandbox).placeOf(finding.text()) : finding.place();
      throw new Mistake(Verdict.of(sandbox.stage(), Status.FAILED, finding.at(place)));
    }
    store.remove(FAILED);
  }

  private static ExtensionContext.Store storeOf(ExtensionContext test) {
    return test.getParent().orElseThrow().getStore(OURS);
  }

  private static Sandbox open(String testClass) {
    Stage stage =
        Course.stages().stream()
            .filter(each -> each.testClass().equals(testClass))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("No feature file goes with " + testClass));
    Sandbox sandbox = new Sandbox(Judge.codeFor(stage), stage);
    Optional<Verdict> unready = new Members(sandbox).unready();
    if (unready.isPresent()) {
      throw new Mistake(unready.get());
    }
    return sandbox;
  }

  private static boolean runTwin(Sandbox sandbox, String testClass, Method test)
      throws ReflectiveOperationException {
    Constructor<?> constructor = sandbox.loadClass(testClass).getDeclaredConstructor();
    Method twin =
        sandbox.loadClass(test.getDeclaringClass().getName()).getDeclaredMethod(test.getName());
    constructor.setAccessible(true);
    twin.setAccessible(true);
    twin.invoke(constructor.newInstance());
    return true;
  }

  private static Finding explain(Throwable wrapped, String test, Sandbox sandbox) {
    Throwable thrown =
        wrapped instanceof InvocationTargetException && wrapped.getCause() != null
            ? wrapped.getCause()
            : wrapped;
    if (thrown instanceof Mistake mistake) {
      return mistake.verdict().finding();
    }
    String name = test.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    return Failures.explain("The test \"" + name + "\" fails.", thrown, sandbox);
  }
}
