package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 23. Its lesson is features/objects/23-empty-positions.feature. */
class EmptyPositionsTest extends StageTest {
  @Test
  void oneEmptySquareIsEnough() {
    assertThat(board("XOX", "OXX", "O.O").hasEmptyPositions()).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("{board}.hasEmptyPositions()", everyBoard(), it -> ask(it, Board::hasEmptyPositions))
        .gives(it -> !it.grid().isFull());
  }
}
