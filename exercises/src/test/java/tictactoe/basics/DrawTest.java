package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 12. Its lesson is features/basics/12-draw.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class DrawTest extends StageTest {
  @Test
  void aFullBoardIsADrawUnlessItIsWon() {
    assertThat(TicTacToe.isDraw(board("XOX", "OXX", "OXO"))).isTrue();
    assertThat(TicTacToe.isDraw(board("XOX", "OXO", "OXX"))).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::isDraw).agreesWithReference();
  }
}
