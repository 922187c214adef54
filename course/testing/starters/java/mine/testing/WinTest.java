package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Stage 106. Your tests of win.
 *
 * <p>Lesson: features/testing/106-test-win.feature
 */
class WinTest {
  @ParameterizedTest
  @ValueSource(strings = {"XXX/OO./..."})
  void xHasWon(String rows) {
    assertThat(board(rows).win('X')).isTrue();
  }

  // TODO: add your tests here

  /** Given. Makes a board of any size from its rows, such as "X../.O./...". A dot is empty. */
  private static Board board(String rows) {
    int size = rows.split("/").length;
    String squares = rows.replace("/", "").replace('.', '_');
    Board board = new Board(size);
    for (int index = 0; index < squares.length(); index++) {
      board.set(new Position(index / size, index % size), squares.charAt(index));
    }
    return board;
  }
}
