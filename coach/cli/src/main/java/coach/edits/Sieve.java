package coach.edits;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.judge.StageTest;
import coach.result.Origin;
import coach.result.Place;
import coach.result.StageFailed;
import coach.sandbox.Allowance;
import coach.sandbox.Code;
import coach.sandbox.Loader;
import coach.sandbox.Outcome;
import coach.sandbox.Probe;
import coach.sandbox.Sandbox;
import coach.sandbox.Scope;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Throws out wrong edits cheaply. It calls a stage's test methods itself, since JUnit takes longer
 * to start than they take to fail. What gets through is not yet proved: only the judge does that.
 */
final class Sieve {
  private static final long PER_CALL = 5_000;
  private static final long PER_INPUT = 300_000;
  private static final long PER_SWEEP_CALL = 50_000;
  private static final long PER_SWEEP = 3_000_000;

  private final Stage stage;
  private final Scope scope;
  private final Budget budget;

  /** The inputs that edits have failed on, with the latest to throw one out first. */
  private final List<Origin> hard = new ArrayList<>();

  private long usual;
  private @Nullable Loader loader;

  Sieve(Stage stage, Scope scope, Budget budget) {
    this.stage = stage;
    this.scope = scope;
    this.budget = budget;
  }

  /** Runs the failure again, and gives the lines of the stage's file that it reaches. */
  Set<Integer> begin(Code code, Origin origin) {
    Set<Integer> lines = new HashSet<>();
    Scope watched =
        scope.watchedBy(
            new Probe() {
              @Override
              public void line(Place place) {
                if (place.file().equals(stage.file())) {
                  lines.add(place.line());
                }
              }
            });
    Code traced = code.withLines();
    Allowance steps = new Allowance(PER_CALL, PER_SWEEP);
    if (run(traced, watched.only(origin).within(steps)).isPresent()) {
      hard.add(origin);
      usual = steps.ranOut() ? 0 : steps.spent();
    } else {
      // It fails only after other inputs, which left something in a static field.
      run(traced, watched.upToFirstFailure().within(new Allowance(PER_SWEEP_CALL, PER_SWEEP)));
    }
    return lines;
  }

  void remember(Origin origin) {
    hard.remove(origin);
    hard.add(0, origin);
  }

  boolean passes(Batches.Version version) {
    Switch.turnTo(version.number());
    for (Origin origin : List.copyOf(hard)) {
      if (run(
              version.code(),
              scope.only(origin).within(new Allowance(PER_CALL, PER_INPUT + 4 * usual)))
          .isPresent()) {
        remember(origin);
        return false;
      }
    }
    Allowance steps = new Allowance(PER_SWEEP_CALL, PER_SWEEP);
    Optional<Origin> failed =
        run(version.code(), scope.upToFirstFailure().within(steps))
            .filter(origin -> !steps.ranOut());
    failed.ifPresent(this::remember);
    return failed.isEmpty();
  }

  /** Where the code first fails. */
  @SuppressWarnings("ReferenceEquality")
  private Optional<Origin> run(Code code, Scope within) {
    Sandbox sandbox = new Sandbox(code, stage, within);
    AtomicReference<Origin> failed = new AtomicReference<>();
    Loader before = loader;
    Outcome outcome =
        sandbox.run(
            () -> {
              loader = code.loader();
              firstFailure(sandbox).ifPresent(failed::set);
              return true;
            });
    budget.ran(requireNonNull(within.allowance()), loader != before);
    return outcome.thrown() == null
        ? Optional.ofNullable(failed.get())
        : Optional.of(new Origin(sandbox.test(), -1, 0));
  }

  private Optional<Origin> firstFailure(Sandbox sandbox) throws ClassNotFoundException {
    Loader classes = sandbox.code().loader();
    Class<?> type = classes.loadClass(stage.testClass());
    String only = sandbox.scope().test();
    for (Method test : classes.keep(type, Method[].class, () -> tests(type))) {
      String id =
          "[engine:junit-jupiter]/[class:" + type.getName() + "]/[method:" + test.getName() + "()]";
      // The lesson's scenarios are slow to set up, and seldom tell more.
      if (only == null ? test.getDeclaringClass() != StageTest.class : only.equals(id)) {
        sandbox.beginTest(id);
        try {
          Object instance = ReflectionSupport.newInstance(type);
          annotated(type, BeforeEach.class)
              .forEach(setUp -> ReflectionSupport.invokeMethod(setUp, instance));
          ReflectionSupport.invokeMethod(test, instance);
        } catch (StageFailed failed) {
          return requireNonNull(failed.verdict().failure()).origin();
        }
        if (sandbox.stopped() != null) {
          return Optional.of(new Origin(id, -1, 0));
        }
      }
    }
    return Optional.empty();
  }

  private static Method[] tests(Class<?> type) {
    return annotated(type, Test.class).stream()
        .filter(test -> test.getParameterCount() == 0)
        .sorted(
            Comparator.comparingInt(
                test ->
                    test.isAnnotationPresent(Order.class)
                        ? test.getAnnotation(Order.class).value()
                        : Order.DEFAULT))
        .toArray(Method[]::new);
  }

  private static List<Method> annotated(Class<?> type, Class<? extends Annotation> annotation) {
    return AnnotationSupport.findAnnotatedMethods(
        type, annotation, HierarchyTraversalMode.TOP_DOWN);
  }
}
