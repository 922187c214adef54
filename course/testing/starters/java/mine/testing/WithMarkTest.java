package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Stage 107. Your tests of withMark.
 *
 * <p>Lesson: features/testing/107-test-with-mark.feature
 */
class WithMarkTest {
  @Test
  void theCopyHasTheNewMark() {
    Board old = board(".../.../...");

    Board copy = old.withMark(new Position(0, 2), 'X');

    assertThat(rows(copy)).isEqualTo("..X/.../...");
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

  /** Given. Writes a board in that same way. */
  private static String rows(Board board) {
    int size = board.size();
    String rows = "";
    for (int index = 0; index < size * size; index++) {
      rows += index > 0 && index % size == 0 ? "/" : "";
      rows += board.get(new Position(index / size, index % size));
    }
    return rows.replace('_', '.');
  }
}
