package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.beyond.CarefulPlayer;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Stage 108. Your tests of CarefulPlayer.
 *
 * <p>Lesson: features/testing/108-test-careful-player.feature
 */
class CarefulPlayerTest {
  @Test
  void winsWhenItCan() {
    Board board = board("XX./O../..O");

    Position choice = new CarefulPlayer('X').getPosition(board);

    assertThat(choice).isEqualTo(new Position(0, 2));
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
