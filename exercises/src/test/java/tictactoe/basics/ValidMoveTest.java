package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onAndOffEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 5. Its lesson is features/basics/05-valid-move.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class ValidMoveTest extends StageTest {
  @Test
  void aMoveNeedsAFreeSquareOnTheBoard() {
    String[] board = board("X..", "...", "...");
    assertThat(TicTacToe.isValidMove(board, 8)).isTrue();
    assertThat(TicTacToe.isValidMove(board, 0)).isFalse();
    assertThat(TicTacToe.isValidMove(board, 9)).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnAndOffEveryBoard() {
    onAndOffEveryBoard(TicTacToe::isValidMove).agreesWithReference();
  }
}
