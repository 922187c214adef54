package coach.runners;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Stage;
import coach.sandbox.Loader;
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
import io.cucumber.plugin.event.TestStepFinished;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Cucumber, with a track's steps and the code that they call from one loader. */
public final class Cucumber {
  private final Runner runner;
  private @Nullable TestStepFinished failed;

  public Cucumber(Loader loader, Stage stage) {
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
      runner =
          new Runner(
              events,
              List.of(new JavaBackendProviderService().create(objects, objects, () -> steps)),
              objects,
              options.build());
    }
  }

  /** The scenarios of a feature file, with one for each row of an outline's examples. */
  public static List<Pickle> parse(String file, String text) {
    Resource resource =
        new Resource() {
          @Override
          public URI getUri() {
            return URI.create("classpath:" + file);
          }

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(text.getBytes(UTF_8));
          }
        };
    AtomicLong ids = new AtomicLong();
    return new FeatureParser(() -> new UUID(1, ids.incrementAndGet()))
        .parseResource(resource)
        .map(Feature::getPickles)
        .orElse(List.of());
  }

  public void beforeAll() {
    runner.runBeforeAllHooks();
  }

  /** Gives the step at which the scenario fails, if it does. */
  public @Nullable TestStepFinished run(Pickle scenario) {
    failed = null;
    runner.runPickle(scenario);
    return failed;
  }

  public void afterAll() {
    runner.runAfterAllHooks();
  }
}
