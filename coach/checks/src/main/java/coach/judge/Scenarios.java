package coach.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import coach.course.Lesson;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Origin;
import coach.result.StageFailed;
import coach.result.Status;
import coach.result.Verdict;
import coach.sandbox.Console;
import coach.sandbox.Loader;
import coach.sandbox.Sandbox;
import io.cucumber.core.backend.DefaultObjectFactory;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.resource.Resource;
import io.cucumber.core.runner.Runner;
import io.cucumber.core.runtime.TimeServiceEventBus;
import io.cucumber.java.JavaBackendProviderService;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestStepFinished;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Has Cucumber run scenarios, with a track's steps and the learner's code from one loader. */
final class Scenarios {
  private static final Map<String, Feature> LESSONS = new ConcurrentHashMap<>();

  private final Runner cucumber;
  private @Nullable TestStepFinished failed;

  private Scenarios(Loader loader, Stage stage) {
    // The steps that all tracks share are in the package above.
    List<String> packages =
        List.of(stage.testPackage() + ".steps", stage.testPackage().replaceFirst("\\w+$", "steps"));
    RuntimeOptionsBuilder options = new RuntimeOptionsBuilder();
    packages.forEach(name -> options.addGlue(URI.create("classpath:/" + name.replace('.', '/'))));
    DefaultObjectFactory objects = new DefaultObjectFactory();
    AtomicLong ids = new AtomicLong();
    EventBus events =
        new TimeServiceEventBus(Clock.systemUTC(), () -> new UUID(0, ids.incrementAndGet()));
    events.registerHandlerFor(
        TestStepFinished.class,
        step -> failed = failed == null && !step.getResult().getStatus().isOk() ? step : failed);
    try (StepFolders steps = new StepFolders(loader)) {
      cucumber =
          new Runner(
              events,
              List.of(new JavaBackendProviderService().create(objects, objects, () -> steps)),
              objects,
              options.build());
    }
  }

  /** Runs the lesson of the sandbox's stage, up to the first scenario that fails. */
  static void run(Sandbox sandbox) {
    Stage stage = sandbox.stage();
    Loader loader = sandbox.code().loader();
    Scenarios scenarios =
        loader.keep(stage.testPackage(), Scenarios.class, () -> new Scenarios(loader, stage));
    List<Pickle> all = LESSONS.computeIfAbsent(stage.id(), id -> parse(stage)).getPickles();
    if (all.isEmpty()) {
      throw new AssertionError(stage.lessonFile() + " has no scenario.");
    }
    Origin only = sandbox.scope().only();
    scenarios.cucumber.runBeforeAllHooks();
    for (int index = 0; index < all.size(); index++) {
      if (only == null || only.input() == index) {
        scenarios.run(all.get(index), new Origin(sandbox.test(), -1, index), sandbox);
      }
    }
    scenarios.cucumber.runAfterAllHooks();
  }

  private void run(Pickle scenario, Origin origin, Sandbox sandbox) {
    failed = null;
    sandbox.begin(0, true);
    cucumber.runPickle(scenario);
    TestStepFinished step = failed;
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

  private static Feature parse(Stage stage) {
    Resource file =
        new Resource() {
          @Override
          public URI getUri() {
            return URI.create("classpath:" + stage.lessonFile());
          }

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(Lesson.source(stage).getBytes(UTF_8));
          }
        };
    AtomicLong ids = new AtomicLong();
    return new FeatureParser(() -> new UUID(1, ids.incrementAndGet()))
        .parseResource(file)
        .orElseThrow();
  }
}
