package coach.judge;

import static java.util.Objects.requireNonNull;

import coach.course.Lesson;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Verdict;
import coach.runners.Cucumber;
import coach.sandbox.Console;
import coach.sandbox.Loader;
import coach.sandbox.Sandbox;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestStepFinished;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Has Cucumber run the scenarios of a lesson on the learner's code. */
final class Scenarios {
  private static final Map<String, List<Pickle>> LESSONS = new ConcurrentHashMap<>();

  private Scenarios() {}

  /** Runs the lesson of the sandbox's stage, up to the first scenario that fails. */
  static void run(Sandbox sandbox) {
    Stage stage = sandbox.stage();
    Loader loader = sandbox.code().loader();
    Cucumber cucumber =
        loader.keep(stage.testPackage(), Cucumber.class, () -> new Cucumber(loader, stage));
    List<Pickle> all =
        LESSONS.computeIfAbsent(
            stage.id(), id -> Cucumber.parse(stage.lessonFile(), Lesson.source(stage)));
    if (all.isEmpty()) {
      throw new AssertionError(stage.lessonFile() + " has no scenario.");
    }
    Origin only = sandbox.scope().only();
    cucumber.beforeAll();
    for (int index = 0; index < all.size(); index++) {
      if (only == null || only.input() == index) {
        run(cucumber, all.get(index), new Origin(sandbox.test(), -1, index), sandbox);
      }
    }
    cucumber.afterAll();
  }

  private static void run(Cucumber cucumber, Pickle scenario, Origin origin, Sandbox sandbox) {
    sandbox.begin(0, true);
    TestStepFinished step = cucumber.run(scenario);
    if (step == null && sandbox.stopped() == null) {
      return;
    }
    String heading =
        "The scenario \""
            + scenario.getName()
            + "\" fails"
            + (step != null && step.getTestStep() instanceof PickleStepTestStep at
                ? " at line "
                    + at.getStep().getLine()
                    + " of the lesson:\n  "
                    + at.getStep().getKeyword()
                    + at.getStep().getText()
                : ".");
    Throwable error =
        sandbox.stopped() != null ? sandbox.stopped() : requireNonNull(step).getResult().getError();
    Failure failure =
        Examples.failure(
            origin,
            heading,
            error == null ? new AssertionError("No step definition matches it.") : error,
            sandbox.frames(),
            Console.shown());
    throw new StageFailed(Verdict.of(sandbox.stage(), Status.FAILED).with(failure), "");
  }
}
