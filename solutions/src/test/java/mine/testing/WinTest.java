package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @ParameterizedTest
  @CsvSource({
    "XX./OOO/X.., O, X",
    "OO./.../XXX, X, O",
    "XO./XO./X.., X, O",
    "XO./XO./.OX, O, X",
    ".OX/.OX/..X, X, O",
    "XOO/.X./..X, X, O",
    "OOX/.X./X.., X, O",
    "XOOO/.X../..X./...X, X, O",
    "OOOX/..X./.X../X..., X, O"
  })
  void onlyTheLinesMarkWins(String rows, char winner, char loser) {
    assertThat(board(rows).win(winner)).isTrue();
    assertThat(board(rows).win(loser)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {".../.../...", "XX./OO./...", "XXX./OO../..../...."})
  void xHasNotWonYet(String rows) {
    assertThat(board(rows).win('X')).isFalse();
  }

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
