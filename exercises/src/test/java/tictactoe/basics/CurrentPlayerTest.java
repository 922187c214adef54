package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 7. Its lesson is features/basics/07-current-player.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class CurrentPlayerTest extends StageTest {
  @Test
  void theSecondMoveIsForO() {
    assertThat(TicTacToe.currentPlayer(board("...", ".X.", "..."))).isEqualTo("O");
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::currentPlayer).agreesWithReference();
  }
}
