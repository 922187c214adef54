package coach.workspace;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import coach.course.Stage;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A learner's tests on their disk: read with the game, skipped and reset like any stage. */
class OwnTestsTest {
  @TempDir private Path root;

  @ParameterizedTest
  @ValueSource(strings = {"spec-won", "test-winner"})
  void skipAndResetKeepACopy(String id) throws IOException {
    Stage stage = COURSE.find(id);
    Workspace workspace = new Workspace(COURSE, root);
    Rewrite rewrite = new Rewrite(workspace, 17);
    Disk.write(root.resolve(stage.file()), "half-typed");

    assertThat(rewrite.skip(stage).kept()).hasContent("half-typed");
    Verdict skipped = Trials.verdict(workspace.sources(), id);
    assertThat(skipped.passed()).isTrue();
    assertThat(skipped.skipped()).isTrue();

    assertThat(rewrite.reset(stage).kept()).isNotNull();
    assertThat(Trials.verdict(workspace.sources(), id).status()).isEqualTo(Status.TODO);
    assertThat(rewrite.reset(stage).kept()).isNull();
  }
}
