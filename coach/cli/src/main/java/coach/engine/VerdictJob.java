package coach.engine;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Scope;
import coach.source.CourseSources;
import coach.source.Sources;
import coach.source.Swap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The verdict of one stage.
 *
 * @param replaced ids of the stages whose members the reference's are to replace first
 */
record VerdictJob(String stage, Sources sources, List<String> replaced) implements Job<Results> {
  @Override
  public Results run(Judge judge, Scope scope) {
    Sources swapped = swapped();
    return new Results(
        List.of(judge.verdict(Course.find(stage), swapped, scope)), judge.build(swapped).notes());
  }

  /** A file whose members cannot be told apart is replaced whole, unless it is the one on trial. */
  private Sources swapped() {
    Sources sources = this.sources;
    Map<String, List<Stage>> byFile =
        replaced.stream().map(Course::find).collect(Collectors.groupingBy(Stage::file));
    for (Map.Entry<String, List<Stage>> file : byFile.entrySet()) {
      try {
        sources = Swap.of(sources, CourseSources.reference(), file.getValue());
      } catch (BadInput unbalanced) {
        sources =
            file.getKey().equals(Course.find(stage).file())
                ? sources
                : sources.with(CourseSources.reference().where(file.getKey()::equals));
      }
    }
    return sources;
  }
}
