package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.typedText;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Entry;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 2. Its lesson is features/basics/02-input-to-index.feature. */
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
  void isRightForEveryKindOfInput() {
    check("inputToIndex({input})", typedText(), it -> TicTacToe.inputToIndex(it.pass(it.text())))
        .gives(it -> Entry.number(it).orElse(0) - 1);
  }
}
