package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 6. Its lesson is features/basics/06-turn-count.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class TurnCountTest extends StageTest {
  @Test
  void marksOfBothPlayersCount() {
    assertThat(TicTacToe.turnCount(board("X.O", ".X.", "..."))).isEqualTo(3);
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::turnCount).agreesWithReference();
  }
}
