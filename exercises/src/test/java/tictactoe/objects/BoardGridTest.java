package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.everyNewBoardIsEmpty;
import static tictactoe.support.BoardChecks.settingEverySquare;
import static tictactoe.support.BoardChecks.twoBoardsShareNothing;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 16. Its lesson is features/objects/16-board-grid.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class BoardGridTest extends StageTest {
  @Test
  void remembersAMark() {
    Board board = new Board(3);
    board.set(new Position(0, 2), 'X');
    assertThat(board.get(new Position(0, 2))).isEqualTo('X');
    assertThat(board.get(new Position(2, 0))).isEqualTo('_');
  }

  @Test
  @Order(1)
  void startsEmptyInEverySize() {
    everyNewBoardIsEmpty();
  }

  @Test
  @Order(2)
  void setChangesOneSquareOfEveryBoard() {
    settingEverySquare(Board::set).agreesWith(Model::set);
  }

  @Test
  @Order(3)
  void sharesNothingWithAnotherBoard() {
    twoBoardsShareNothing();
  }
}
