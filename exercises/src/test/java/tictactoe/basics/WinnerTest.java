package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 14. Its lesson is features/basics/14-winner.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WinnerTest extends StageTest {
  @Test
  void namesTheMarkThatWon() {
    assertThat(TicTacToe.winner(board("XX.", "OOO", "X.."))).contains("O");
  }

  @Test
  void aDrawHasNoWinner() {
    assertThat(TicTacToe.winner(board("XOX", "OXX", "OXO"))).isEmpty();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::winner).agreesWithReference();
  }
}
