package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.onEveryKindOfText;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 2. Its lesson is features/basics/02-input-to-index.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class InputToIndexTest extends StageTest {
  @Test
  void theFirstSquareIsIndexZero() {
    assertThat(TicTacToe.inputToIndex("1")).isZero();
  }

  @Test
  void textIsMinusOne() {
    assertThat(TicTacToe.inputToIndex("five")).isEqualTo(-1);
  }

  @Test
  @Order(1)
  void isRightForEveryKindOfText() {
    onEveryKindOfText(TicTacToe::inputToIndex).agreesWithReference();
  }
}
