package coach.engine;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.beginner;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Later stages are carried also where they read the learner's own fields. */
class CarryingTest {
  private static final String GAME = "tictactoe/objects/Game.java";

  /** The stages of this range that earn nothing. */
  private static List<String> lost(Sources sources, int from, int to) {
    return ENGINE.check(sources, COURSE.stages().subList(from - 1, to)).verdicts().stream()
        .filter(verdict -> !verdict.passed() && verdict.status() != Status.CARRIED)
        .map(Verdict::id)
        .toList();
  }

  private static Verdict verdict(Sources sources, String stage) {
    return ENGINE.verdictsOn(sources).verdict(COURSE.find(stage));
  }

  private static Sources everywhere(Sources sources, String file, String regex, String to) {
    return sources.with(file, sources.text(file).orElseThrow().replaceAll(regex, to));
  }

  private static Sources flatBoard() {
    Sources flat = edited(beginner(), BOARD, "char cells[][];", "char[] cells;");
    flat = edited(flat, BOARD, "new char[n][n]", "new char[n * n]");
    flat = edited(flat, BOARD, "char[] row : cells", "char[] row : List.of(cells)");
    flat = edited(flat, BOARD, "copy.cells[r] = cells[r].clone()", "copy.cells = cells.clone()");
    return everywhere(flat, BOARD, "cells\\[([^]]+)]\\[([^]]+)]", "cells[($1) * n + $2]");
  }

  @Test
  void aConstructorThatDoesNotFillTheSquares() {
    assertThat(lost(edited(beginner(), BOARD, "cells[i][j] = '_';", ""), 16, 23))
        .containsExactly("board-grid");
  }

  @Test
  void aWrongSizeWithNoFieldForIt() {
    Sources sources = edited(beginner(), BOARD, "private int n;", "");
    sources =
        edited(
            sources,
            BOARD,
            "n = size;\n        cells = new char[n][n];",
            "cells = new char[size][size];");
    sources =
        everywhere(
            edited(sources, BOARD, "return n;", "return n * n;"), BOARD, "\\bn\\b", "cells.length");
    assertThat(lost(sources, 16, 23)).containsExactly("board-grid");
  }

  @Test
  void aMissingSemicolonOverFieldsThatNoLessonTeaches() {
    Sources sources = everywhere(flatBoard(), BOARD, "\\* n \\+ ", "+ n * ");
    sources =
        edited(
            sources,
            BOARD,
            "= mark;\n    }\n\n    public boolean isValid",
            "= mark\n    }\n\n    public boolean isValid");
    assertThat(lost(sources, 16, 23)).containsExactly("board-grid");
  }

  @Test
  void aWrongGetOverAFlatArray() {
    assertThat(
            lost(
                edited(
                    flatBoard(), BOARD, "return cells[(p.row()) * n", "return cells[(p.row()) * 3"),
                16,
                23))
        .containsExactly("board-grid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "if (now == one) # if (true) # switch-turn",
        "(secondMark, in); # (firstMark, in); # new-game"
      })
  void playersInFields(String from, String to, String stage) {
    assertThat(lost(edited(beginner(), GAME, from, to), 24, 27)).containsExactly(stage);
  }

  @ParameterizedTest
  @CsvSource({"1, 1 - turn, new-game", "0, 1, switch-turn"})
  void playersInAnArray(String first, String next, String stage) {
    Sources sources =
        everywhere(
            beginner(),
            GAME,
            "(?s)private Player now;.*?two;",
            "Player[] both = new Player[2]; int turn;");
    sources = everywhere(sources, GAME, "(?s)if \\(now == one.*?else.*?}", "turn = " + next + ";");
    sources = edited(sources, GAME, "now = one;", "turn = " + first + ";");
    sources =
        everywhere(everywhere(sources, GAME, "\\bone\\b", "both[0]"), GAME, "\\btwo\\b", "both[1]");
    assertThat(lost(everywhere(sources, GAME, "\\bnow\\b", "both[turn]"), 24, 27))
        .containsExactly(stage);
  }

  @Test
  void aSecondMistakeOverTheSameFieldsIsItsOwn() {
    Sources sources =
        edited(
            edited(beginner(), BOARD, "cells[i][j] = '_';", ""), BOARD, "inRow == n", "inRow == 1");
    assertThat(lost(sources, 16, 23)).containsExactly("board-grid", "win-row-column");
    assertThat(verdict(sources, "win-row-column").waitsFor()).isEmpty();
  }

  @Test
  void whatNothingCanCarrySaysThatItCouldNotBeJudged() {
    Sources sources = edited(beginner(), BOARD, "char cells[][];", "Character[][] cells;");
    sources =
        everywhere(
            edited(sources, BOARD, "new char[n][n]", "null"),
            BOARD,
            "char\\[] row",
            "Character[] row");
    Verdict verdict = verdict(sources, "valid-and-empty");
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(Message.of(verdict).text())
        .startsWith("This could not be judged until stage 16 (board-grid) is right.");
  }

  @Test
  void aCarriedStageNamesOnlyTheStagesThatItNeeds() {
    Sources sources =
        with(
            body("won", "return Optional.empty();"),
            "move",
            "public static void move(String[] b, int i, String m) { }");
    assertThat(verdict(sources, "draw").waitsFor()).map(Stage::id).containsExactly("won");
    assertThat(verdict(sources, "play").waitsFor()).map(Stage::id).containsExactly("move", "won");
  }

  @Test
  void aBoardThatDoesNotEndItsLastLineIsToBlameAndPlayIsNot() {
    Sources basics = edited(BASICS, "println(\" \" + board[6]", "print(\" \" + board[6]");
    assertThat(lost(basics, 1, 15)).containsExactly("display-board");
    assertThat(verdict(basics, "play").status()).isEqualTo(Status.CARRIED);
    Sources objects = edited(BOARD, "println(line);", "print(row == 0 ? line : \"\\n\" + line);");
    assertThat(lost(objects, 16, 27)).containsExactly("print");
  }

  @Test
  void aLaterStageIsToBlameForTheEarlierOneThatCallsIt() {
    Sources sources =
        edited(
            beginner(),
            BOARD,
            "return cells[p.row()][p.column()];",
            "return isValid(p) ? cells[p.row()][p.column()] : '?';");
    assertThat(lost(edited(sources, BOARD, "p.row() >= 0", "p.row() > 0"), 16, 23))
        .containsExactly("valid-and-empty");
  }

  @Test
  void aMistakeBehindAnEarlierCompileErrorIsOwnedUpTo() {
    Sources sources =
        edited(edited(BASICS, "return !free;", "return !free"), BASICS, "count++;", "count--;");
    assertThat(verdict(sources, "turn-count").cause()).endsWith("a mistake of its own.");
  }

  @Test
  void twoStagesCannotCarryEachOther() {
    assertThat(lost(body("draw", "return isOver(board) && won(board).isEmpty();"), 12, 13))
        .containsExactly("draw");
  }
}
