package coach.engine;

import coach.build.Build;
import coach.course.Course;
import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Scope;
import coach.source.Sources;

/** Whether one stage passes. That is quicker than a verdict, since no failure is explained. */
record PassJob(String stage, Sources sources) implements Job<Boolean> {
  static boolean passes(Engine engine, Stage stage, Sources sources) {
    return engine.ask(new PassJob(stage.id(), sources.neededFor(stage)));
  }

  @Override
  public Boolean run(Judge judge, Scope scope) {
    Stage judged = Course.find(stage);
    Build build = judge.build(sources);
    return build.against(judged).isEmpty()
        && Judge.verdictOnCompiled(judged, build.code(), scope.upToFirstFailure()).passed();
  }
}
