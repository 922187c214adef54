package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 7. Its lesson is features/basics/07-current-player.feature. */
class CurrentPlayerTest extends StageTest {
  @Test
  void theSecondMoveIsForO() {
    assertThat(TicTacToe.currentPlayer(Grid.of("...", ".X.", "...").squares())).isEqualTo("O");
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("currentPlayer({board})", everyBoard(), it -> it.ask(TicTacToe::currentPlayer))
        .gives(it -> String.valueOf(it.grid().toMove()));
  }
}
