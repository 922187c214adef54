package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.placingOnAndOffEveryBoard;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 18. Its lesson is features/objects/18-place-mark.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class PlaceMarkTest extends StageTest {
  @Test
  void marksAnEmptySquare() {
    Board board = new Board();
    board.placeMark(new Position(1, 2), 'X');
    assertThat(grid(board)).isEqualTo(grid("...", "..X", "..."));
  }

  @Test
  @Order(1)
  void marksOrRefusesEverySquare() {
    placingOnAndOffEveryBoard(Board::placeMark).agreesWith(Model::placeMark);
  }
}
