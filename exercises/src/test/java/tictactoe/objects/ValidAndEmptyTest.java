package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everySquareAndBeyond;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.position;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 17. Its lesson is features/objects/17-valid-and-empty.feature. */
class ValidAndEmptyTest extends StageTest {
  @Test
  void aSquareOffTheBoardIsNeitherValidNorEmpty() {
    assertThat(new Board().isValid(new Position(3, 0))).isFalse();
    assertThat(new Board().isEmpty(new Position(3, 0))).isFalse();
  }

  @Test
  @Order(1)
  void isValidOnAndOffEveryBoard() {
    check(
            "{board}.isValid({p})",
            everySquareAndBeyond(),
            it -> ask(it, board -> board.isValid(position(it))))
        .gives(Case::isOnBoard);
  }

  @Test
  @Order(2)
  void isEmptyOnAndOffEveryBoard() {
    check(
            "{board}.isEmpty({p})",
            everySquareAndBeyond(),
            it -> ask(it, board -> board.isEmpty(position(it))))
        .gives(Case::isFree);
  }
}
