package coach.watch;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Assignment;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.result.Edit;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.workspace.Hints;
import coach.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What watch mode shows after each key and each save. */
class PagesTest {
  private static final Stage TURN = COURSE.find("turn");
  private static final Verdict WRONG = Trials.verdict(Variant.mistake("F09").sources(), "turn");

  @TempDir Path root;
  private Pages pages;

  @BeforeEach
  void open() {
    pages = new Pages(new Hints(new Workspace(COURSE, root)), () -> {});
    save(WRONG, false);
  }

  private void save(Verdict verdict, boolean isRepeat) {
    pages.checking();
    pages.show(
        new State(
            List.of(TURN),
            Map.of(TURN, verdict),
            verdict.passed() ? null : TURN,
            "",
            List.of(),
            Assignment.none(COURSE),
            isRepeat));
  }

  private String press(String keys) {
    keys.chars().forEach(pages::press);
    return Colour.strip(String.join("\n", pages.lines(80, 24)));
  }

  @Test
  void everySaveIsAcknowledged() {
    assertThat(press("")).contains("Checked").doesNotContain("still the same");
    pages.checking();
    assertThat(press("")).contains("Checking...").doesNotContain("Checked");
    save(WRONG, true);
    assertThat(press("")).contains("still the same", "q quit").doesNotContain("Checking");
  }

  @Test
  void aHintCanBeSeenAgainWithoutTheNext() {
    assertThat(press("h")).contains("Hint 1 of 3");
    assertThat(press("\nh")).contains("Hint 1 of 3");
    assertThat(press("h")).contains("Hint 2 of 3");
    assertThat(press("\nh")).contains("Hint 2 of 3");
  }

  @Test
  void theEditIsAFourthHintAndNeverTheFirstToShow() {
    save(
        WRONG.with(WRONG.failure().mendedBy(new Edit(WRONG.place(), "if (a) {", "while (a) {"))),
        false);
    assertThat(press("hhh")).contains("Hint 3 of 3").doesNotContain("while (a)");
    assertThat(press("h")).contains("while (a) {");
    assertThat(press("\nh")).contains("Hint 3 of 3");
  }

  @Test
  void whatWasPrintedIsNotHiddenWithoutASign() {
    assertThat(press("")).contains("with what your code printed").doesNotContain("Press Up");
    assertThat(press("j".repeat(40)))
        .contains("> Please enter", "Press Up")
        .doesNotContain("Press Down");
  }

  @Test
  void aLearnerCanStayAndSeeARemarkGo() {
    Verdict passed = Verdict.of(TURN, Status.PASSED);
    save(
        passed.remarking(
            List.of(new Remark("id", passed.place(), "A thought.", "before and after"))),
        false);
    assertThat(press("")).contains("A thought.", "v tidy").doesNotContain("before and after");
    assertThat(press("v")).contains("before and after");
    save(passed, false);
    assertThat(press("")).contains("No remarks");
  }

  @Test
  void aStuckLearnerIsOfferedEachKindOfHelpOnce() {
    Stuck stuck = new Stuck(new Hints(new Workspace(COURSE, root)));
    press("h");
    List<String> said =
        IntStream.range(0, 80)
            .mapToObj(save -> stuck.after(WRONG, new Sources(Map.of("A.java", "" + save / 2))))
            .filter(words -> !words.isEmpty())
            .toList();
    assertThat(said).hasSize(3);
    assertThat(said.get(0)).contains("Press t");
    assertThat(said.get(1)).contains("08-turn.feature");
    assertThat(said.get(2)).contains("skip 8");
  }
}
