package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryMove;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 3. Its lesson is features/basics/03-move.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class MoveTest extends StageTest {
  @Test
  void theCallerSeesTheMark() {
    String[] board = board("...", "...", "...");
    TicTacToe.move(board, 4, "X");
    assertThat(board).containsExactly(" ", " ", " ", " ", "X", " ", " ", " ", " ");
  }

  @Test
  @Order(1)
  void marksOneSquareOfEveryBoard() {
    onEveryMove(TicTacToe::move).agreesWith(Model::move);
  }
}
