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

  /** A program's stages share all its code, so a change that suits one may undo another. */
  Optional<Failure> brokenBy(Code before, Code after, Scope scope);

  Build build(Sources sources);

  Optional<Failure> firstFailure(Code code, Scope scope);
}
