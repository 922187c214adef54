package coach.edits;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.judge.StageTest;
import coach.result.Origin;
import coach.result.Place;
import coach.result.StageFailed;
import coach.result.Symptom;
import coach.result.Value;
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
import java.util.stream.IntStream;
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
  /**
   * The steps of one call. The failing input is the simplest, so most endless loops end cheaply.
   */
  private static final long SHORT_CALL = 10_000;

  private static final long LONG_CALL = 250_000;

  /** The steps of one input, with what its check allows for a search, and of all of them. */
  private static final long ONE_INPUT = 500_000;

  private static final long SWEEP = 4_000_000;

  /** How many inputs of the check that failed are tried, since a sweep may not get that far. */
  private static final int SAMPLES = 24;

  private final Stage stage;
  private final Scope scope;
  private final Budget budget;
  private final long longCall;
  private final Set<Integer> lines = new HashSet<>();

  /** Inputs to try after the one that failed. The latest to throw out an edit comes first. */
  private final List<Origin> others = new ArrayList<>();

  private @Nullable Origin failing;
  private long usual;
  private @Nullable Loader loader;

  /** Where a loop adds to a String, its time grows with the square of its steps. */
  Sieve(Stage stage, Scope scope, Budget budget, boolean buildsText) {
    this.stage = stage;
    this.scope = scope;
    this.budget = budget;
    this.longCall = buildsText ? 2 * SHORT_CALL : LONG_CALL;
  }

  /** Runs the failure again, and gives the lines of the stage's file that it reaches. */
  Set<Integer> begin(Code code, Symptom.Ran symptom) {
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
    Origin origin = symptom.origin();
    Allowance steps = new Allowance(longCall, SWEEP);
    if (run(traced, watched.only(origin).within(steps)).isPresent()) {
      failing = origin;
      usual = symptom.comparison().is(Value.Kind.STOPPED) ? 0 : steps.spent();
    } else {
      // It fails only after other inputs, which left something in a static field.
      run(traced, watched.upToFirstFailure().within(new Allowance(longCall, SWEEP)));
    }
    int inputs =
        symptom instanceof Symptom.WrongAnswer wrong ? Math.max(wrong.tried(), origin.input()) : 0;
    if (origin.check() > 0) {
      IntStream.range(0, Math.min(inputs, SAMPLES))
          .forEach(
              i ->
                  others.add(
                      new Origin(
                          origin.test(), origin.check(), i * inputs / Math.min(inputs, SAMPLES))));
    }
    return lines;
  }

  void remember(Origin origin) {
    others.remove(origin);
    others.add(0, origin);
  }

  boolean passes(Batches.Version version) {
    Switch.turnTo(version.number());
    if (failing != null
        && run(
                version.code(),
                scope
                    .only(failing)
                    .within(new Allowance(SHORT_CALL + 2 * usual, ONE_INPUT + 4 * usual)))
            .isPresent()) {
      return false;
    }
    for (Origin origin : List.copyOf(others)) {
      if (fails(version.code(), scope.only(origin), ONE_INPUT)) {
        return false;
      }
    }
    return !fails(version.code(), scope.upToFirstFailure(), SWEEP);
  }

  /** To run out of steps is not to fail: a search of the whole game needs far more. */
  private boolean fails(Code code, Scope inputs, long total) {
    Allowance steps = new Allowance(longCall, total);
    Optional<Origin> failed = run(code, inputs.within(steps)).filter(origin -> !steps.ranOut());
    failed.ifPresent(this::remember);
    return failed.isPresent();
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
