package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 6. Its lesson is features/basics/06-turn-count.feature. */
class TurnCountTest extends StageTest {
  @Test
  void marksOfBothPlayersCount() {
    assertThat(TicTacToe.turnCount(Grid.of("X.O", ".X.", "...").squares())).isEqualTo(3);
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("turnCount({board})", everyBoard(), it -> it.ask(TicTacToe::turnCount))
        .gives(it -> it.grid().turns());
  }
}
