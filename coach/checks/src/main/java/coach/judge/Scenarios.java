package coach.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Lesson;
import coach.course.Stage;
import coach.sandbox.Console;
import coach.sandbox.Meter;
import coach.sandbox.Sandbox;
import coach.verdict.Finding;
import coach.verdict.Mistake;
import coach.verdict.Status;
import coach.verdict.Verdict;
import io.cucumber.core.backend.DefaultObjectFactory;
import io.cucumber.core.eventbus.RandomUuidGenerator;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.resource.Resource;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.java.JavaBackendProviderService;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestCaseStarted;
import io.cucumber.plugin.event.TestStepFinished;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Has Cucumber run a stage's feature file, with the steps and the learner's code in a sandbox. */
final class Scenarios implements ConcurrentEventListener {
  private static final Map<String, Feature> FEATURES = new ConcurrentHashMap<>();

  private final Sandbox sandbox;
  private @Nullable Finding failure;
  private int passed;

  private Scenarios(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  static void run(Sandbox sandbox) {
    Stage stage = sandbox.stage();
    Feature feature = FEATURES.computeIfAbsent(stage.id(), id -> parse(stage));
    Scenarios scenarios = new Scenarios(sandbox);
    DefaultObjectFactory objects = new DefaultObjectFactory();
    URI steps = URI.create("classpath:/" + stage.testPackage().replace('.', '/') + "/steps");
    Runtime.builder()
        .withRuntimeOptions(new RuntimeOptionsBuilder().addGlue(steps).build())
        .withClassLoader(() -> sandbox)
        .withFeatureSupplier(() -> List.of(feature))
        .withUuidGeneratorSupplier(RandomUuidGenerator::new)
        .withObjectFactorySupplier(() -> objects)
        .withBackendSupplier(
            () -> List.of(new JavaBackendProviderService().create(objects, objects, () -> sandbox)))
        .withAdditionalPlugins(scenarios)
        .build()
        .run();
    if (scenarios.failure != null) {
      throw new Mistake(Verdict.of(stage, Status.FAILED, scenarios.failure), "");
    }
    if (scenarios.passed == 0 || scenarios.passed != feature.getPickles().size()) {
      throw new AssertionError("Not every scenario of " + stage.lessonFile() + " was run.");
    }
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
    return new FeatureParser(new RandomUuidGenerator()::generateId)
        .parseResource(file)
        .orElseThrow();
  }

  @Override
  public void setEventPublisher(EventPublisher events) {
    events.registerHandlerFor(
        TestCaseStarted.class,
        started -> {
          Console.clear(true);
          Meter.allow(0);
        });
    events.registerHandlerFor(TestStepFinished.class, this::stepFinished);
    events.registerHandlerFor(
        TestCaseFinished.class,
        finished -> passed += finished.getResult().getStatus().isOk() ? 1 : 0);
  }

  private void stepFinished(TestStepFinished finished) {
    if (failure == null
        && !finished.getResult().getStatus().isOk()
        && finished.getTestStep() instanceof PickleStepTestStep step) {
      String heading =
          "The scenario \""
              + finished.getTestCase().getName()
              + "\" fails at line "
              + step.getStep().getLine()
              + " of the lesson:\n  "
              + step.getStep().getKeyword()
              + step.getStep().getText();
      Throwable error = finished.getResult().getError();
      failure =
          Failures.explain(
              heading,
              error == null ? new AssertionError("No step definition matches it.") : error,
              sandbox);
    }
  }
}
