package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everySquareAndBeyond;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 5. Its lesson is features/basics/05-valid-move.feature. */
class ValidMoveTest extends StageTest {
  @Test
  void aMoveNeedsAFreeSquareOnTheBoard() {
    String[] board = Grid.of("X..", "...", "...").squares();
    assertThat(TicTacToe.isValidMove(board, 8)).isTrue();
    assertThat(TicTacToe.isValidMove(board, 0)).isFalse();
    assertThat(TicTacToe.isValidMove(board, 9)).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnAndOffEveryBoard() {
    check("isValidMove({board}, {index})", everySquareAndBeyond(), this::answer)
        .gives(Case::isFree);
  }

  private boolean answer(Case it) {
    return it.ask(board -> TicTacToe.isValidMove(board, it.index()));
  }
}
