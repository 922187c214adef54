package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 13. Its lesson is features/basics/13-over.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class OverTest extends StageTest {
  @Test
  void aWinEndsTheGameEarly() {
    assertThat(TicTacToe.isOver(board("XOO", "X..", "X.."))).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::isOver).agreesWithReference();
  }
}
