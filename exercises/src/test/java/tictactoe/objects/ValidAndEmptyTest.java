package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onAndOffEveryBoard;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 17. Its lesson is features/objects/17-valid-and-empty.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class ValidAndEmptyTest extends StageTest {
  @Test
  void aSquareOffTheBoardIsNeitherValidNorEmpty() {
    assertThat(new Board().isValid(new Position(3, 0))).isFalse();
    assertThat(new Board().isEmpty(new Position(3, 0))).isFalse();
  }

  @Test
  @Order(1)
  void isValidOnAndOffEveryBoard() {
    onAndOffEveryBoard("isValid", Board::isValid).agreesWith(Model::isValid);
  }

  @Test
  @Order(2)
  void isEmptyOnAndOffEveryBoard() {
    onAndOffEveryBoard("isEmpty", Board::isEmpty).agreesWith(Model::isEmpty);
  }
}
