package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.everyTurnKeepsTheRules;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 8. Its lesson is features/basics/08-turn.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class TurnTest extends StageTest {
  @Test
  void asksUntilTheMoveIsValid() {
    String[] board = board("X..", "...", "...");
    TicTacToe.turn(board, typing("1", "ten", "5"));
    assertThat(board).isEqualTo(board("X..", ".O.", "..."));
  }

  @Test
  @Order(1)
  void playsEveryMoveAndRefusesBadEntries() {
    everyTurnKeepsTheRules(TicTacToe::turn);
  }
}
