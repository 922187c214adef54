package coach.workspace;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.history.Difference;
import coach.history.History;
import coach.history.KeptVersion;
import coach.history.LearnerFile;
import coach.proof.Run;
import coach.proof.Trials;
import coach.result.Verdict;
import coach.screen.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was judged or replaced can be had back. */
class HistoryTest {
  private static final Stage FULL = COURSE.find("full");
  private static final String MINE =
      "public static boolean isFull(String[] b) { return nine(b); }\nstatic boolean nine(String[] b) { return turnCount(b) == 9; }";

  @TempDir Path root;

  private Verdict saveAndCheck(Sources sources) throws IOException {
    Run.save(sources, root);
    return new Progress(new Workspace(COURSE, root), Engine.defaultRelease())
        .of(FULL, Trials.ENGINE.verdictsOn(new Workspace(COURSE, root).sources()));
  }

  private Rewrite rewrite() {
    return new Rewrite(new Workspace(COURSE, root), Engine.defaultRelease());
  }

  private String file() throws IOException {
    return new Workspace(COURSE, root).read(FULL).text();
  }

  private KeptVersion lastReplaced() throws IOException {
    return new History(COURSE, root)
        .versions().stream().filter(KeptVersion::wasReplaced).reduce((a, b) -> b).orElseThrow();
  }

  @Test
  void aStageThatPassedIsOfferedRestoredAloneAndUndone() throws IOException {
    assertThat(saveAndCheck(Trials.with("full", MINE)).isRestorable()).isFalse();
    Sources broken =
        Trials.with(
            Trials.body("full", "return false;"),
            "over",
            "public static boolean isOver(String[] b) { return later(); }\nstatic boolean later() { return true; }");
    Verdict verdict = saveAndCheck(broken);
    assertThat(new Screen(List.of(FULL), List.of(verdict)).text())
        .contains("It passed before", "restore 11");
    History history = new History(COURSE, root);
    assertThat(
            Difference.in(
                    FULL,
                    history.text(history.lastPass(FULL).orElseThrow()),
                    broken.text(FULL.file()).orElseThrow())
                .text())
        .containsPattern("- .*nine")
        .containsPattern("\\+ .*return false");

    rewrite().restore(FULL, history.lastPass(FULL).orElseThrow());
    assertThat(file()).contains("boolean nine", "boolean later");
    assertThat(Trials.verdict(new Workspace(COURSE, root).sources(), "full").passed()).isTrue();
    assertThat(rewrite().restore(FULL, lastReplaced()).removed()).containsExactly("nine(String[])");
    assertThat(file()).isEqualTo(broken.text(FULL.file()).orElseThrow());
  }

  @Test
  void aFaultOfAnotherStageIsNotOffered() throws IOException {
    saveAndCheck(Trials.with("full", MINE));
    Verdict verdict =
        saveAndCheck(
            Trials.with(
                Trials.with("full", MINE),
                "turn-count",
                "public static int turnCount(String[] b) { return 0; }"));
    assertThat(verdict.passed()).isFalse();
    assertThat(verdict.isRestorable()).isFalse();
  }

  @Test
  void aFileThatIsPastReadingComesBackWhole() throws IOException {
    saveAndCheck(Trials.with("full", MINE));
    String whole = file();
    saveAndCheck(new Sources(Map.of(FULL.file(), whole.substring(0, 900))));
    assertThat(
            rewrite()
                .restore(FULL, new History(COURSE, root).lastPass(FULL).orElseThrow())
                .isWholeFile())
        .isTrue();
    assertThat(file()).isEqualTo(whole);
  }

  @Test
  void aResetNamesTheHelpersThatGoAndASkipIsNoPass() throws IOException {
    saveAndCheck(Trials.with("full", MINE));
    assertThat(rewrite().reset(FULL).removed()).containsExactly("nine(String[])");
    rewrite().skip(FULL);
    Verdict skipped = saveAndCheck(new Workspace(COURSE, root).sources());
    assertThat(new Screen(List.of(FULL), List.of(skipped)).text())
        .contains("Skipped  11 (full)", "reset 11");
    History history = new History(COURSE, root);
    assertThat(history.text(history.lastPass(FULL).orElseThrow())).contains("boolean nine");
  }

  @Test
  void aSaveThatComesBetweenIsNotOverwritten() throws IOException {
    Run.save(COURSE.starters(), root);
    LearnerFile read = new Workspace(COURSE, root).read(FULL);
    Run.save(Trials.with("full", MINE), root);
    assertThatThrownBy(() -> read.replace("other", "reset full"))
        .hasMessageContaining("was saved just now");
    assertThat(file()).contains("boolean nine");
  }

  @Test
  void tenThousandSavesStaySmallAndKeepWhatMatters() throws IOException {
    saveAndCheck(Trials.with("full", MINE));
    rewrite().reset(COURSE.find("won"));
    KeptVersion replaced = lastReplaced();
    History history = new History(COURSE, root);
    String text = file();
    for (int save = 0; save < 10_000; save++) {
      history.keep(new Sources(Map.of(FULL.file(), text + "// " + save)));
    }
    assertThat(PathUtils.sizeOfDirectory(root.resolve(".kata"))).isLessThan(17 << 20);
    List<KeptVersion> left = history.versions();
    assertThat(left).contains(replaced).hasSizeGreaterThan(500);
    assertThat(history.text(left.get(left.size() - 1))).endsWith("// 9999");
    assertThat(history.text(history.lastPass(FULL).orElseThrow())).contains("boolean nine");
  }

  @Test
  void workInTheSpareStartersMovesToWhereItCounts() throws IOException {
    new NewWorkspace(COURSE, root, false, null).write();
    String spare = Trials.with(COURSE.starters(), "full", MINE).text(FULL.file()).orElseThrow();
    Disk.write(root.resolve("coach/starters/" + FULL.file()), spare);
    assertThat(new Update(new Workspace(COURSE, root), null, null).run())
        .contains("moved to exercises/", "stage 11");
    assertThat(file()).contains("boolean nine");
  }
}
