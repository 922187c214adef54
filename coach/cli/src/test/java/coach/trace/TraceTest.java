package coach.trace;

import static coach.proof.Trials.COURSE;
import static coach.trace.Traces.assertIs;
import static coach.trace.Traces.ofBody;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.TraceJob;
import coach.engine.Verdicts;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.result.Trace;
import coach.screen.TraceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a learner reads, for each kind of run. */
class TraceTest {
  private static String ofMistake(String id, String stage) {
    return Traces.text(Variant.mistake(id).sources(), stage);
  }

  @Test
  void aLoopThatReturnsTooSoon() throws IOException {
    assertIs(
        "won",
        ofBody(
            "won",
            """
        for (int[] line : WIN_COMBINATIONS) {
          if (isPositionTaken(board, line[0])
              && board[line[0]].equals(board[line[1]])
              && board[line[0]].equals(board[line[2]])) {
            return Optional.of(line);
          } else {
            return Optional.empty();
          }
        }
        return Optional.empty();"""));
  }

  @Test
  void aPassThatDiffersIsNotFolded() throws IOException {
    assertIs("dropped-result", ofMistake("F24", "won"));
  }

  @Test
  void anExceptionFromAStageThatPasses() throws IOException {
    assertIs("exception", ofMistake("F05", "valid-move"));
    assertThat(Files.readString(Path.of("../../README.md")))
        .contains(Resources.text("traces/exception.txt"));
  }

  @Test
  void aLoopThatChangesNothing() throws IOException {
    assertIs(
        "endless",
        ofBody(
            "turn-count",
            """
        int count = 0, i = 0;
        while (i < 9) {
          if (board[i].equals(" ")) continue;
          count++;
          i++;
        }
        return count;"""));
  }

  @Test
  void anEndlessLoopThatCountsIsNotSaidToRepeatItself() {
    assertThat(
            ofBody(
                "turn-count", "int count = 0;\nfor (int i = 0; i < 9; count++) {}\nreturn count;"))
        .contains("count = 2", "still going at pass 200")
        .doesNotContain("the same");
  }

  @Test
  void endlessRecursion() {
    assertThat(ofBody("turn-count", "return turnCount(board) + 1;"))
        .contains("none comes back", "called itself without end");
  }

  @Test
  void aLongLoopThatEndsIsNotCalledEndless() {
    assertThat(
            ofBody("turn-count", "int n = 0;\nfor (int i = 0; i < 100_000; i++) n++;\nreturn n;"))
        .contains("too long to show", "you gave  100000")
        .doesNotContain("stopped");
  }

  @Test
  void aSearchShowsOneLevelAndMarksACallForTheWrongPlayer() throws IOException {
    assertIs(
        "search",
        Traces.text(
            Trials.edited(
                "tictactoe/beyond/GameTree.java",
                "-value(board.withMark(p, toMove), other)",
                "-value(board.withMark(p, toMove), toMove)"),
            "minimax"));
  }

  @Test
  void theFirstWrongAnswerOfASearchIsMarked() {
    Sources sources =
        Trials.with(
            "count-games",
            """
        static int depth;

        public static long countGames(Board board, char toMove) {
          if (board.win('X') || board.win('O') || !board.hasEmptyPositions()) {
            return depth == 0 ? 1 : 0;
          }
          long games = 0;
          depth++;
          for (Position p : board.legalPositions()) {
            games += countGames(board.withMark(p, toMove), toMove == 'X' ? 'O' : 'X');
          }
          depth--;
          return games;
        }
        """);
    assertThat(Traces.of(sources, "count-games").rows())
        .filteredOn(Trace.Row::marked)
        .singleElement()
        .satisfies(
            row ->
                assertThat(row.note())
                    .contains("gives 0", "the first wrong answer: it should be 1"));
  }

  @Test
  void aStaticFieldShowsWhatEarlierCallsLeft() {
    assertThat(ofMistake("Y09", "count-games"))
        .contains("Other calls came first", "static games = 1", "gives 2");
  }

  @Test
  void aSequenceShowsItsOwnCallsAndNoneOfTheSetUp() throws IOException {
    assertIs(
        "sequence",
        Traces.text(
            Trials.with(
                "legal-positions",
                """
        private List<Position> known;

        public List<Position> legalPositions() {
          if (known == null) {
            known = IndexPairs.product(size()).stream().filter(this::isEmpty).toList();
          }
          return known;
        }
        """),
            "legal-positions"));
  }

  @Test
  void aStageThatPassesShowsTheFirstExampleWithItsHelpers() throws IOException {
    assertIs("passes", Traces.text(COURSE.reference(), "win-row-column"));
  }

  @Test
  void anEarlierStageThatFailsIsFollowed() {
    Sources sources = Trials.body("position-taken", "return board[index].equals(\"X\");");
    Trace trace =
        TraceJob.ask(Trials.ENGINE, Trials.ENGINE.verdictsOn(sources), COURSE.find("valid-move"))
            .orElseThrow();
    assertThat(trace.rows()).anyMatch(row -> row.note().contains("\"O\".equals(\"X\") is false"));
  }

  @Test
  void aStageThatCannotRunSaysWhy() {
    Stage stage = COURSE.find("move");
    for (Map.Entry<Sources, String> each :
        Map.of(
                COURSE.starters(),
                "is not begun",
                Trials.body("move", "board[index] = mark"),
                "does not compile")
            .entrySet()) {
      Verdicts verdicts = Trials.ENGINE.verdictsOn(each.getKey());
      assertThat(TraceJob.ask(Trials.ENGINE, verdicts, stage)).isEmpty();
      assertThat(TraceText.whyNone(verdicts.asItStands(stage)))
          .contains("nothing to trace yet", each.getValue());
    }
  }

  @Test
  void aGameIsFoldedAroundTheEntryAtWhichItGoesAstray() throws IOException {
    assertIs(
        "game",
        ofBody(
            "play",
            """
        while (!isOver(board)) {
          turn(board, in);
          if (turnCount(board) == 4) {
            board[0] = " ";
          }
        }"""));
  }

  @Test
  void aLearnersTextStaysText() {
    Trace trace =
        Traces.of(
            Trials.body("turn-count", "String s = \"\033[2J\" + \"x\".repeat(9999);\nreturn -1;"),
            "turn-count");
    assertThat(TraceText.of(trace)).contains("\\u001b[2J").doesNotContain("\033[2J");
  }

  @Test
  void aMethodOfManyLinesIsCutInTheMiddle() {
    assertThat(ofBody("turn-count", "int n = 0;\n" + "n++;\n".repeat(200) + "return n;"))
        .contains("n = 1\n", "more lines", "gives 200");
  }
}
