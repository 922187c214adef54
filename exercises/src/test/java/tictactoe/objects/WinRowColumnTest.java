package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoardAndMark;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Line;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 20. Its lesson is features/objects/20-win-row-column.feature. */
class WinRowColumnTest extends StageTest {
  @Test
  void aRowIsNotAColumn() {
    Board board = board("OO.", "XXX", "...");
    assertThat(board.winRow('X')).isTrue();
    assertThat(board.winColumn('X')).isFalse();
  }

  @Test
  @Order(1)
  void winRowIsRightOnEveryBoard() {
    check(
            "{board}.winRow({mark})",
            everyBoardAndMark(),
            it -> ask(it, board -> board.winRow(it.mark())))
        .gives(it -> it.fills(Line.Kind.ROW));
  }

  @Test
  @Order(2)
  void winColumnIsRightOnEveryBoard() {
    check(
            "{board}.winColumn({mark})",
            everyBoardAndMark(),
            it -> ask(it, board -> board.winColumn(it.mark())))
        .gives(it -> it.fills(Line.Kind.COLUMN));
  }
}
