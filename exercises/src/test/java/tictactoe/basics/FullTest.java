package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 11. Its lesson is features/basics/11-full.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class FullTest extends StageTest {
  @Test
  void aWonBoardCanBeFull() {
    assertThat(TicTacToe.isFull(board("XOX", "OXO", "OXX"))).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::isFull).agreesWithReference();
  }
}
