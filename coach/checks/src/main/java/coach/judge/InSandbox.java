package coach.judge;

import coach.course.Stage;
import coach.result.StageFailed;
import coach.result.Verdict;
import coach.sandbox.Loader;
import coach.sandbox.Scope;
import coach.screen.LastWord;
import coach.screen.Screen;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * For an IDE's green arrow, which starts a stage's class outside any sandbox. Nothing of that copy
 * is run: for each of its tests, the judge has JUnit run the same test inside one.
 */
final class InSandbox implements InvocationInterceptor {
  private static final ExtensionContext.Namespace OURS =
      ExtensionContext.Namespace.create(InSandbox.class);

  @Override
  public void interceptTestMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    test(call, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    test(call, context);
  }

  @Override
  public <T> T interceptTestFactoryMethod(
      Invocation<T> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    if (isInside(context)) {
      return call.proceed();
    }
    call.skip();
    judge(context);
    @SuppressWarnings(
        "unchecked") // JUnit takes a stream, whatever the method says that it returns.
    T nothingMore = (T) Stream.empty();
    return nothingMore;
  }

  @Override
  public void interceptBeforeAllMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    onlyInside(call, context);
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    onlyInside(call, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    onlyInside(call, context);
  }

  @Override
  public void interceptAfterAllMethod(
      Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    onlyInside(call, context);
  }

  private static boolean isInside(ExtensionContext context) {
    return context.getRequiredTestClass().getClassLoader() instanceof Loader;
  }

  private static void onlyInside(Invocation<Void> call, ExtensionContext context) throws Throwable {
    if (isInside(context)) {
      call.proceed();
    } else {
      call.skip();
    }
  }

  private static void test(Invocation<Void> call, ExtensionContext context) throws Throwable {
    onlyInside(call, context);
    if (!isInside(context)) {
      judge(context);
    }
  }

  /** Tests that share one instance may build on each other, so those run together. */
  private static void judge(ExtensionContext context) {
    String testClass = context.getRequiredTestClass().getNestHost().getName();
    LocalJudge judge = context.getRoot().getStore(OURS).getOrComputeIfAbsent(LocalJudge.class);
    Stage stage =
        judge.assignment().course().withElectives().stream()
            .filter(each -> each.testClass().equals(testClass))
            .findFirst()
            .orElseThrow(() -> new IllegalStateException("No feature file goes with " + testClass));
    boolean isAlone =
        context.getTestInstanceLifecycle().orElse(null) != TestInstance.Lifecycle.PER_CLASS;
    Verdict verdict =
        judge.verdict(stage, isAlone ? Scope.ALL.inTest(context.getUniqueId()) : Scope.ALL);
    if (!verdict.passed()) {
      Screen screen = new Screen(List.of(stage), List.of(verdict));
      // Maven ends with one screen. Any further failure has its own in its message.
      AtomicBoolean isTaken =
          context.getRoot().getStore(OURS).getOrComputeIfAbsent(AtomicBoolean.class);
      boolean willBeShown = !isTaken.getAndSet(true) && LastWord.ofThisRun().say(screen.coloured());
      throw new StageFailed(
          verdict,
          willBeShown ? stage.title() + " does not pass. See below." : "\n" + screen.text());
    }
  }
}
