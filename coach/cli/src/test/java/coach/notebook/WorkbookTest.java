package coach.notebook;

import static coach.proof.Trials.COURSE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import coach.history.History;
import coach.proof.Run;
import coach.proof.Trials;
import coach.screen.Output;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which code counts, in a workbook's kernel. */
class WorkbookTest {
  private static final String RIGHT =
      "public static void move(String[] b, int i, String m) { b[i] = m; }";
  private static final String WRONG =
      "public static void move(String[] b, int i, String m) { b[0] = m; }";

  @TempDir Path root;
  private final List<Output> shown = new ArrayList<>();

  private Bridge restarted() {
    return new Bridge(
        java -> {},
        shown::add,
        new OpenNotebook(new Workspace(COURSE, root), "any name.ipynb", false, COURSE.starters()),
        Trials.ENGINE);
  }

  private String run(Bridge bridge, String stage, String body) {
    shown.clear();
    bridge.stage(List.of(stage), body);
    return shown.stream().map(Output::toString).collect(joining(" ")).replace('\n', ' ');
  }

  @Test
  void anOlderCellNeverReplacesCodeThatPasses() throws IOException {
    Run.save(COURSE.starters(), root);
    assertThat(run(restarted(), "move", WRONG)).contains("Saved to");
    assertThat(run(restarted(), "move", RIGHT)).contains("passes", "Saved to");
    Bridge bridge = restarted();
    assertThat(run(bridge, "move", WRONG)).contains("does not pass", "Not saved", "still counts");
    assertThat(bridge.help().codeThatCounts("move").toString()).contains("b[i] = m");
    History history = new History(COURSE, root);
    assertThat(history.text(history.lastPass(COURSE.find("move")).orElseThrow()))
        .contains("b[i] = m");
  }

  @Test
  void aCellThatWasNotSavedDecidesNothing() throws IOException {
    Run.save(
        Trials.with(
            COURSE.starters(),
            "turn-count",
            "public static int turnCount(String[] b) { return 0; }"),
        root);
    Bridge bridge = restarted();
    assertThat(run(bridge, "turn-count", BridgeTest.reference("turn-count")))
        .contains("passes", "Not saved");
    assertThat(run(bridge, "current-player", BridgeTest.reference("current-player")))
        .contains("Still to be put right", "stage 6");
  }
}
