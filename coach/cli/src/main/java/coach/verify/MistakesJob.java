package coach.verify;

import coach.build.Build;
import coach.course.Sources;
import coach.course.Stage;
import coach.edits.SmallMistakes;
import coach.engine.Job;
import coach.judge.Judge;
import coach.judge.StageRun;
import coach.result.Edit;
import coach.sandbox.Allowance;
import coach.sandbox.Guard;
import coach.sandbox.Meter;
import coach.sandbox.Scope;
import coach.source.Javac;
import coach.tree.Program;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Makes small mistakes in a stage's reference, and finds those that its tests let through. */
record MistakesJob(Stage stage, Sources sources, int most) implements Job<MistakesJob.Found> {
  /** A mistake that needs many times the reference's steps is taken for one that never ends. */
  private static final int PATIENCE = 5;

  /** Of so many that compile, these pass. */
  record Found(int tried, List<Edit> passing) implements Serializable {}

  @Override
  public Found run(Judge judge, Scope scope) {
    // A program's mistake is for any of its stages to catch.
    List<Stage> judges =
        stage.isProgram()
            ? stage.course().withElectives().stream()
                .filter(it -> it.file().equals(stage.file()))
                .toList()
            : List.of(stage);
    Allowance usual = new Allowance(Meter.LIMIT, Long.MAX_VALUE);
    judges.forEach(
        each ->
            StageRun.firstFailure(
                each, judge.build(sources).code(), scope.upToFirstFailure().within(usual)));
    int tried = 0;
    List<Edit> passing = new ArrayList<>();
    for (Edit mistake :
        SmallMistakes.in(
            stage, sources, new Program(stage.course(), sources, Javac.defaultRelease()), most)) {
      Build build = judge.build(SmallMistakes.made(mistake, sources));
      if (build.broken().isEmpty() && !Guard.isSpoiled()) {
        tried++;
        Allowance steps = new Allowance(Meter.LIMIT, Meter.LIMIT + PATIENCE * usual.spent());
        if (judges.stream()
            .allMatch(
                each ->
                    StageRun.firstFailure(
                            each, build.code(), scope.upToFirstFailure().within(steps))
                        .isEmpty())) {
          passing.add(mistake);
        }
      }
    }
    return new Found(tried, passing);
  }
}
