package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Judge;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Verdict;
import coach.sandbox.Scope;
import java.util.Optional;

/** Puts in the semicolon, bracket or import that is all a stage lacks. It needs no reference. */
record TokenMend(Engine engine) implements Mend {
  private static final int MOST_TOKENS = 4;

  private record Completing(Stage stage, Sources sources) implements Job<Sources> {
    @Override
    public Sources run(Judge judge, Scope scope) {

      Sources mended = sources;
      for (int i = 0; i < MOST_TOKENS; i++) {
        String file =
            judge
                .build(mended)
                .against(stage)
                .map(Failure::place)
                .map(Place::file)
                .filter(stage::holds)
                .orElse(stage.file());
        Optional<String> text =
            judge.build(mended).withWhatIsMissing(stage, mended.text(file).orElseThrow());
        if (text.isEmpty()) {
          break;
        }
        mended = mended.with(file, text.get());
      }
      return mended;
    }
  }

  @Override
  public boolean fitsAnyDesign() {
    return true;
  }

  @Override
  public Optional<Sources> of(Verdict failed, Sources sources) {
    Stage stage = failed.stage();
    return Optional.of(sources)
        .filter(unused -> Carrying.doesNotCompile(failed))
        .map(all -> all.with(engine.ask(new Completing(stage, all.neededFor(stage)))))
        .filter(mended -> !mended.equals(sources) && VerdictJob.passes(engine, stage, mended));
  }
}
