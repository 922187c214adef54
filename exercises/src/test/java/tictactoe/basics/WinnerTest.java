package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 14. Its lesson is features/basics/14-winner.feature. */
class WinnerTest extends StageTest {
  @Test
  void namesTheMarkThatWon() {
    assertThat(TicTacToe.winner(Grid.of("XX.", "OOO", "X..").squares())).contains("O");
  }

  @Test
  void aDrawHasNoWinner() {
    assertThat(TicTacToe.winner(Grid.of("XOX", "OXX", "OXO").squares())).isEmpty();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("winner({board})", everyBoard(), it -> it.ask(TicTacToe::winner))
        .gives(it -> it.grid().winner());
  }
}
