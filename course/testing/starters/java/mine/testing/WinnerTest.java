package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.basics.TicTacToe;

/**
 * Stage 104. Your tests of winner.
 *
 * <p>Lesson: features/testing/104-test-winner.feature
 */
class WinnerTest {
  @Test
  void xWinsWithTheTopRow() {
    String[] board = board("XXX", "OO.", "...");

    Optional<String> winner = TicTacToe.winner(board);

    assertThat(winner).contains("X");
  }

  // TODO: add your tests here

  /** Given. Makes a board from its three rows. A dot is a free square. */
  private static String[] board(String top, String middle, String bottom) {
    return (top + middle + bottom).replace('.', ' ').split("");
  }
}
