package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEverySquare;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 4. Its lesson is features/basics/04-position-taken.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class PositionTakenTest extends StageTest {
  @Test
  void onlyAMarkTakesASquare() {
    String[] board = {"X", " ", null, " ", " ", " ", " ", " ", " "};
    assertThat(TicTacToe.isPositionTaken(board, 0)).isTrue();
    assertThat(TicTacToe.isPositionTaken(board, 1)).isFalse();
    assertThat(TicTacToe.isPositionTaken(board, 2)).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnEverySquare() {
    onEverySquare(TicTacToe::isPositionTaken).agreesWithReference();
  }
}
