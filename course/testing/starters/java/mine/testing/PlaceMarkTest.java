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

  // TODO: add your tests here
}
