package coach.workspace;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.proof.Trials;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
  private static final List<Stage> FIRST = COURSE.stages().subList(0, 3);
  @TempDir Path root;

  private Optional<Stage> current(Verdicts verdicts) {
    return new Progress(new Workspace(COURSE, root), ENGINE.release()).current(FIRST, verdicts);
  }

  @Test
  void theOpenStageIsKnownWithoutAWorkerUntilTheCodeChanges() {
    Sources wrong = Trials.body("move", "board[0] = mark;");
    assertThat(current(ENGINE.verdictsOn(wrong))).contains(COURSE.find("move"));
    try (Engine idle = new Engine(COURSE)) {
      assertThat(current(idle.verdictsOn(wrong))).contains(COURSE.find("move"));
      assertThat(idle.workersStarted()).isZero();
    }
    assertThat(current(ENGINE.verdictsOn(COURSE.reference()))).isEmpty();
  }

  @Test
  void findingTheOpenStageDoesNotSpoilItsVerdict() {
    Sources wrong = Trials.body("move", "board[0] = mark;");
    Verdicts verdicts = ENGINE.verdictsOn(wrong);
    Stage move = current(verdicts).orElseThrow();
    assertThat(verdicts.asItStands(move).failure().cause())
        .isNotNull()
        .isEqualTo(ENGINE.verdictsOn(wrong).asItStands(move).failure().cause());
  }

  @Test
  void aNoteBesideAPassComesBackNextTime() {
    Sources noted =
        Trials.edited(
            BASICS,
            "public class TicTacToe {",
            "public class TicTacToe {\n  int unused() { return \"\"; }");
    for (int run = 0; run < 2; run++) {
      Verdicts verdicts = ENGINE.verdictsOn(noted);
      assertThat(current(verdicts)).isEmpty();
      assertThat(verdicts.notes()).hasSize(1);
    }
  }
}
