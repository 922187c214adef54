package coach.proof;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.before;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The main screens, to the letter. They are in src/test/resources/screens; -Drewrite renews them.
 */
class ScreensTest {
  private static void assertScreen(String name, Sources sources, String through)
      throws IOException {
    Stage last = COURSE.find(through);
    List<Verdict> verdicts = new ArrayList<>();
    COURSE
        .stages()
        .subList(0, last.number() - 1)
        .forEach(stage -> verdicts.add(Verdict.of(stage, Status.PASSED)));
    verdicts.add(Trials.explained(sources, through));
    List<Stage> chosen =
        verdicts.get(verdicts.size() - 1).passed() ? COURSE.track(last.track()) : COURSE.stages();
    String screen = new Screen(chosen, verdicts).text().replace(Screen.KATA, "./kata");
    Path file = Path.of("src/test/resources/screens", name + ".txt");
    if (Boolean.getBoolean("rewrite")) {
      Disk.write(file, screen);
    }
    assertThat(screen).isEqualTo(Files.readString(file));
  }

  @Test
  void theFirstScreenIsTheOneInTheReadme() throws IOException {
    assertScreen("first", COURSE.starters(), "display-board");
    assertThat(Files.readString(Path.of("../../README.md")))
        .contains(Files.readString(Path.of("src/test/resources/screens/first.txt")));
  }

  @Test
  void aMissedDiagonal() throws IOException {
    assertScreen(
        "missed-diagonal",
        edited(
            BASICS,
            "if (isPositionTaken(board, line[0])",
            "if (line[0] + line[1] != 6 && isPositionTaken(board, line[0])"),
        "won");
  }

  @Test
  void aDifferenceInSpaces() throws IOException {
    assertScreen("spaces", edited(BASICS, "\" \" + board[3]", "board[3]"), "display-board");
  }

  @Test
  void anExceptionWithWhatWasPrinted() throws IOException {
    assertScreen(
        "exception",
        body(
            "valid-move",
            "System.out.println(\"index \" + index);\nreturn index <= 9 && index >= 0 && !isPositionTaken(board, index);"),
        "valid-move");
  }

  @Test
  void aGameThatGoesAstray() throws IOException {
    assertScreen("game", Variant.mistake("F09").sources(), "turn");
  }

  @Test
  void aWrongMoveAndItsConsequence() throws IOException {
    String first =
        "private final char mark;\npublic PerfectPlayer(char mark) { this.mark = mark; }\npublic char mark() { return mark; }\n"
            + "public Position getPosition(Board board) { return new CarefulPlayer(mark).getPosition(board); }";
    assertScreen("consequence", with("perfect-player", first), "perfect-player");
  }

  @Test
  void aCompileError() throws IOException {
    assertScreen("compile-error", edited(BASICS, "count++;", "count++"), "turn-count");
  }

  @Test
  void aFinishedTrack() throws IOException {
    assertScreen("next-track", before(COURSE.find("board-grid")), "board-grid");
    assertScreen("done", COURSE.reference(), "play");
  }
}
