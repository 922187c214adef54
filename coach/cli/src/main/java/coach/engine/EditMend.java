package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Verdict;
import java.util.Optional;

/** Makes the one small edit with which a stage passes. It keeps the learner's own fields. */
record EditMend(Engine engine, Verdicts verdicts) implements Mend {
  @Override
  public boolean fitsAnyDesign() {
    return true;
  }

  @Override
  public Optional<Sources> of(Verdict failed, Sources sources) {
    Stage stage = failed.stage();
    Sources needed = sources.neededFor(stage);
    Failure failure =
        (needed.equals(verdicts.neededFor(stage)) ? verdicts : verdicts.of(sources))
            .asItStands(stage)
            .failure();
    return Optional.ofNullable(failure)
        .filter(each -> each.origin().isPresent())
        .map(each -> engine.ask(new ExplainJob(stage, needed, each)).mended())
        .map(sources::with);
  }
}
