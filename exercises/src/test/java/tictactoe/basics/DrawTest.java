package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 12. Its lesson is features/basics/12-draw.feature. */
class DrawTest extends StageTest {
  @Test
  void aFullBoardIsADrawUnlessItIsWon() {
    assertThat(TicTacToe.isDraw(Grid.of("XOX", "OXX", "OXO").squares())).isTrue();
    assertThat(TicTacToe.isDraw(Grid.of("XOX", "OXO", "OXX").squares())).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("isDraw({board})", everyBoard(), it -> it.ask(TicTacToe::isDraw))
        .gives(it -> it.grid().isDraw());
  }
}
