package coach.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import coach.course.Lesson;
import coach.course.Resources;
import coach.course.Stage;
import coach.prepare.JavaScenarios;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.Place;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.runners.Cucumber;
import coach.sandbox.Console;
import coach.sandbox.Loader;
import coach.sandbox.Sandbox;
import coach.sandbox.Stop;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestStepFinished;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the scenarios of a lesson on the learner's code: with the ready-made steps, or the course's.
 */
final class Scenarios {
  /** The step at which a scenario fails, if that is known, and what was thrown there. */
  private record Miss(@Nullable Step step, Throwable error) {}

  private Scenarios() {}

  /** Runs the lesson of the sandbox's stage, up to the first scenario that fails. */
  static void run(Sandbox sandbox) {
    Stage stage = sandbox.stage();
    if (sandbox.scope().probe().recorder().isPresent()) {
      return;
    }
    Pickle[] all =
        stage
            .course()
            .keep(
                stage.lessonFile(),
                Pickle[].class,
                () ->
                    Cucumber.parse(stage.lessonFile(), Lesson.source(stage))
                        .toArray(Pickle[]::new));
    if (all.length == 0) {
      throw new AssertionError(stage.lessonFile() + " has no scenario.");
    }
    Loader loader = sandbox.code().loader();
    Map<String, Method> written = written(stage, loader);
    Cucumber cucumber =
        written.size() == all.length
            ? null
            : loader.keep(stage.testPackage(), Cucumber.class, () -> new Cucumber(loader, stage));
    Optional.ofNullable(cucumber).ifPresent(Cucumber::beforeAll);
    Origin only = sandbox.scope().only();
    for (int index = 0; index < all.length; index++) {
      if (only == null || only.input() == index) {
        sandbox.begin(0, true);
        Method java = written.get("scenario" + index);
        Miss miss =
            java == null ? run(requireNonNull(cucumber), all[index]) : run(java, all[index]);
        Stop stop = sandbox.stopped();
        if (miss != null || stop != null) {
          throw failed(
              all[index],
              stop == null
                  ? requireNonNull(miss)
                  : new Miss(miss == null ? null : miss.step(), stop),
              new Origin(sandbox.test(), -1, index),
              sandbox);
        }
      }
    }
    Optional.ofNullable(cucumber).ifPresent(Cucumber::afterAll);
  }

  private static Map<String, Method> written(Stage stage, Loader loader) {
    try {
      return Stream.of(loader.loadClass(JavaScenarios.className(stage)).getDeclaredMethods())
          .filter(it -> !it.isSynthetic())
          .collect(toMap(Method::getName, it -> it));
    } catch (ClassNotFoundException hasNone) {
      return Map.of();
    }
  }

  private static @Nullable Miss run(Method java, Pickle scenario) {
    Script script = new Script();
    try {
      java.invoke(null, script);
      return null;
    } catch (ReflectiveOperationException e) {
      return new Miss(
          scenario.getSteps().get(Math.max(0, script.stepsBegun() - 1)),
          requireNonNullElse(e.getCause(), e));
    }
  }

  private static @Nullable Miss run(Cucumber cucumber, Pickle scenario) {
    TestStepFinished failed = cucumber.run(scenario);
    if (failed == null) {
      return null;
    }
    int line = failed.getTestStep() instanceof PickleStepTestStep at ? at.getStep().getLine() : 0;
    return new Miss(
        scenario.getSteps().stream()
            .filter(step -> step.getLine() == line)
            .findFirst()
            .orElse(null),
        requireNonNullElse(
            failed.getResult().getError(),
            new AssertionError(
                "No step definition matches it. The ready-made steps are:\n"
                    + Resources.text("coach/prepare/steps.txt"))));
  }

  private static StageFailed failed(Pickle scenario, Miss miss, Origin origin, Sandbox sandbox) {
    Step step = miss.step();
    String heading =
        "The scenario \""
            + scenario.getName()
            + "\" fails"
            + (step == null
                ? "."
                : " at line "
                    + step.getLine()
                    + " of the lesson:\n  "
                    + step.getKeyword()
                    + step.getText());
    Failure failure =
        Examples.failure(origin, heading, miss.error(), sandbox.frames(), Console.shown());
    Place inLesson =
        new Place(
            sandbox.stage().lessonFile(),
            step == null ? scenario.getLocation().getLine() : step.getLine());
    return new StageFailed(
        Verdict.of(sandbox.stage(), Status.FAILED)
            .with(failure.showing(((Symptom.FailedExample) failure.symptom()).at(inLesson))),
        "");
  }
}
