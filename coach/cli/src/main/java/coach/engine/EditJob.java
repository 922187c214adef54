package coach.engine;

import coach.course.Course;
import coach.edits.EditSearch;
import coach.edits.Finding;
import coach.judge.Judge;
import coach.result.Failure;
import coach.sandbox.Scope;
import coach.source.Sources;

/**
 * The search for a small edit that makes a failed stage pass.
 *
 * @param sources those that the failure came from
 * @param release the engine's level of Java
 */
public record EditJob(String stage, Sources sources, Failure failure, int release)
    implements Job<Finding> {
  @Override
  public Finding run(Judge judge, Scope scope) {
    return new EditSearch(judge, release, scope, Course.find(stage), sources, failure).run();
  }
}
