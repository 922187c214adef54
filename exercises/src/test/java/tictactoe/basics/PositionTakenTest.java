package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everySquareAndNulls;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 4. Its lesson is features/basics/04-position-taken.feature. */
class PositionTakenTest extends StageTest {
  @Test
  void onlyAMarkTakesASquare() {
    String[] board = {"X", " ", null, " ", " ", " ", " ", " ", " "};
    assertThat(TicTacToe.isPositionTaken(board, 0)).isTrue();
    assertThat(TicTacToe.isPositionTaken(board, 1)).isFalse();
    assertThat(TicTacToe.isPositionTaken(board, 2)).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnEverySquare() {
    check("isPositionTaken({board}, {index})", everySquareAndNulls(), this::answer)
        .gives(it -> !it.isFree());
  }

  private boolean answer(Case it) {
    return it.ask(board -> TicTacToe.isPositionTaken(board, it.index()));
  }
}
