package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.onEveryBoard;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import java.util.Optional;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 10. Its lesson is features/basics/10-won.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WonTest extends StageTest {
  @Test
  void anEmptyBoardIsNotWon() {
    assertThat(TicTacToe.won(board("...", "...", "..."))).isEmpty();
  }

  @Test
  void givesTheLineThatWon() {
    Optional<int[]> line = TicTacToe.won(board("..X", ".XO", "X.O"));
    assertThat(line.orElseThrow()).containsExactlyInAnyOrder(2, 4, 6);
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(TicTacToe::won).agreesWith(Model::won);
  }
}
