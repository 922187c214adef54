package coach.rules;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.RemarksJob;
import coach.evidence.Wording;
import coach.proof.Trials;
import coach.result.Quote;
import coach.result.Remark;
import coach.source.Javac;
import coach.source.Untouched;
import coach.tree.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each remark is made on its example in course/catalogue/remarks.txt, and none where it is false.
 */
class RemarksTest {
  static List<Change> clumsy() throws IOException {
    return Change.in("remarks.txt");
  }

  private static List<String> ids(Program program) {
    return COURSE.stages().stream()
        .flatMap(stage -> Remarks.on(program, stage).stream())
        .map(Remark::id)
        .distinct()
        .toList();
  }

  @ParameterizedTest
  @MethodSource("clumsy")
  void isMadeOnItsLineAndAlone(Change change) {
    Sources sources = change.sources();

    assertThat(Remarks.on(new Program(COURSE, sources, Javac.defaultRelease()), change.stage()))
        .map(
            it ->
                it.id()
                    + ": "
                    + Quote.of(it.place(), sources.text(it.place().file()).orElseThrow())
                        .code()
                        .strip())
        .isEqualTo(
            change.data().value("line").map(line -> change.rule() + ": " + line).stream().toList());
  }

  @Test
  void everyRemarkHasAnExampleThatFitsTheScreen() throws IOException {
    Map<String, Wording> all = Wording.read("coach/rules/remarks.txt");

    assertThat(clumsy().stream().map(Change::rule)).containsAll(all.keySet());
    assertThat(all.values())
        .allSatisfy(
            it ->
                assertThat(it.example().lines())
                    .hasSize(2)
                    .allMatch(line -> line.length() <= Text.WIDTH - 2));
  }

  @Test
  void theStartersGetNone() {
    assertThat(ids(new Program(COURSE, COURSE.starters(), Javac.defaultRelease()))).isEmpty();
  }

  @Test
  void ofTheRightAnswersOnlyTheseGetOne() {
    Map<String, List<String>> remarked = new TreeMap<>();
    RightAnswers.READ.forEach((name, program) -> remarked.put(name, ids(program)));
    remarked.values().removeIf(List::isEmpty);

    assertThat(remarked)
        .isEqualTo(
            Map.of(
                "catch-off-the-board", List.of("exception-for-test"),
                "debugging-in-basics", List.of("printing", "asked-twice"),
                "debugging-in-game", List.of("printing"),
                "debugging-in-get", List.of("printing"),
                "random-next-double", List.of("printing"),
                "square-is-taken", List.of("asked-twice"),
                "winner-from-the-last", List.of("index-only-reads")));
  }

  @Test
  void aWorkerSendsThemBackAlsoForASkippedStageThatWasWrittenAnew() {
    Stage stage = COURSE.find("move");
    Sources sources = Trials.body("move", "int spare = 1;\nboard[index] = mark;");

    assertThat(RemarksJob.ask(Trials.ENGINE, stage, sources))
        .map(Remark::text)
        .containsExactly("Nothing reads spare, so it can go.");
    assertThat(
            RemarksJob.ask(
                Trials.ENGINE, stage, Untouched.markedAsSkipped(sources, List.of(stage))))
        .hasSize(1);
  }
}
