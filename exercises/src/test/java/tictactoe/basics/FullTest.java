package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 11. Its lesson is features/basics/11-full.feature. */
class FullTest extends StageTest {
  @Test
  void aWonBoardCanBeFull() {
    assertThat(TicTacToe.isFull(Grid.of("XOX", "OXO", "OXX").squares())).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("isFull({board})", everyBoard(), it -> it.ask(TicTacToe::isFull))
        .gives(it -> it.grid().isFull());
  }
}
