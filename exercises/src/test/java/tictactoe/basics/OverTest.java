package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 13. Its lesson is features/basics/13-over.feature. */
class OverTest extends StageTest {
  @Test
  void aWinEndsTheGameEarly() {
    assertThat(TicTacToe.isOver(Grid.of("XOO", "X..", "X..").squares())).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("isOver({board})", everyBoard(), it -> it.ask(TicTacToe::isOver))
        .gives(it -> it.grid().isOver());
  }
}
