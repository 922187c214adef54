package coach.evidence;

import coach.build.Build;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Failure;
import coach.sandbox.Code;
import coach.sandbox.Scope;
import java.util.Optional;

/** What the search for a cause needs of the judge. */
public interface StageJudge {
  Stage stage();

  int release();

  /** The same for another stage. */
  StageJudge of(Stage other);

  Build build(Sources sources);

  Optional<Failure> firstFailure(Code code, Scope scope);
}
