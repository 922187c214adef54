package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Symptom;
import coach.sandbox.Scope;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which of a learner's tests catch which planted bug, even when the stage passes. */
public record HuntJob(Stage stage, Sources sources) implements Job<HuntJob.Found> {
  /** No hunt, if the tests do not compile, or fail on right code. */
  public record Found(Symptom.@Nullable Hunt hunt) implements Serializable {}

  public static Optional<Symptom.Hunt> of(Engine engine, Stage stage, Sources sources) {
    return Optional.ofNullable(engine.ask(new HuntJob(stage, sources.neededFor(stage))).hunt());
  }

  @Override
  public Found run(Judge judge, Scope scope) {
    return new Found(judge.hunt(stage, sources, scope).orElse(null));
  }
}
