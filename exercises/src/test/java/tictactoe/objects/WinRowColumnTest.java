package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onEveryBoardAndMark;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 20. Its lesson is features/objects/20-win-row-column.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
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
    onEveryBoardAndMark("winRow", Board::winRow).agreesWith(Model::winRow);
  }

  @Test
  @Order(2)
  void winColumnIsRightOnEveryBoard() {
    onEveryBoardAndMark("winColumn", Board::winColumn).agreesWith(Model::winColumn);
  }
}
