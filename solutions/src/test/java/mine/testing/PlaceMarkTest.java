package mine.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Stage 105. Your tests of placeMark.
 *
 * <p>Lesson: features/testing/105-test-place-mark.feature
 */
class PlaceMarkTest {
  private Board board;

  @BeforeEach
  void makeANewBoard() {
    board = new Board(3);
  }

  @Test
  void anEmptySquareTakesTheMark() {
    board.placeMark(new Position(1, 1), 'X');

    assertThat(board.get(new Position(1, 1))).isEqualTo('X');
  }

  @Test
  void theRowComesBeforeTheColumn() {
    board.placeMark(new Position(0, 2), 'X');

    assertThat(board.get(new Position(0, 2))).isEqualTo('X');
    assertThat(board.get(new Position(2, 0))).isEqualTo('_');
  }

  @Test
  void aTakenSquareKeepsItsMark() {
    board.placeMark(new Position(1, 1), 'X');

    assertRefused(new Position(1, 1), 'O');
    assertThat(board.get(new Position(1, 1))).isEqualTo('X');
  }

  @Test
  void aPlayersOwnSquareIsTakenToo() {
    board.placeMark(new Position(1, 1), 'X');

    assertRefused(new Position(1, 1), 'X');
  }

  @Test
  void aStepOverAnyEdgeIsRefused() {
    assertRefused(new Position(-1, 0), 'X');
    assertRefused(new Position(0, -1), 'X');
    assertRefused(new Position(3, 0), 'X');
    assertRefused(new Position(0, 3), 'X');
  }

  private void assertRefused(Position p, char mark) {
    assertThatThrownBy(() -> board.placeMark(p, mark))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("Your input is not valid. Try again");
  }
}
