package coach.engine;

import coach.course.Sources;
import coach.course.Stage;
import coach.judge.Explanation;
import coach.judge.Judge;
import coach.result.Failure;
import coach.sandbox.Scope;

/**
 * The search for the cause and the line of a failure.
 *
 * @param sources those that the failure came from
 */
public record ExplainJob(Stage stage, Sources sources, Failure failure)
    implements Job<Explanation> {
  @Override
  public Explanation run(Judge judge, Scope scope) {
    return judge.explain(stage, sources, failure, scope);
  }
}
