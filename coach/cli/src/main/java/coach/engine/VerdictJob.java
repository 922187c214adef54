package coach.engine;

import coach.course.Course;
import coach.judge.Judge;
import coach.sandbox.Scope;
import coach.source.Sources;
import java.util.List;

/** The verdict of one stage, on its sources as they are. */
record VerdictJob(String stage, Sources sources) implements Job<Results> {
  @Override
  public Results run(Judge judge, Scope scope) {
    return new Results(
        List.of(judge.verdict(Course.find(stage), sources, scope)), judge.build(sources).notes());
  }
}
