package coach.engine;

import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Scope;
import java.io.Serializable;

/** Something that runs a learner's code, and so is sent to a worker. */
public interface Job<R extends Serializable> extends Serializable {
  /** Runs there. The scope tells when the result is no longer wanted. */
  R run(Judge judge, Scope scope);

  /** The stage that it is about. */
  Stage stage();
}
