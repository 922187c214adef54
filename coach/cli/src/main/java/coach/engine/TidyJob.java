package coach.engine;

import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Scope;

/**
 * Has the worker collect its garbage while nobody waits. A full collection takes a tenth of a
 * second, which would otherwise fall on some later save.
 */
public record TidyJob(Stage stage) implements Job<Boolean> {
  @Override
  public Boolean run(Judge judge, Scope scope) {
    System.gc();
    return true;
  }
}
