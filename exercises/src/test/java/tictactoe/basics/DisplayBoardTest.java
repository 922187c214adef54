package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.check.Printed;
import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 1. Its lesson is features/basics/01-display-board.feature. */
class DisplayBoardTest extends StageTest {
  @Test
  void printsThreeRowsWithDashesBetween() {
    TicTacToe.displayBoard(Grid.of("XOX", "OXO", "OXX").squares());
    assertThat(Console.ownLines())
        .containsExactly(" X | O | X", "-----------", " O | X | O", "-----------", " O | X | X");
  }

  @Test
  @Order(1)
  void printsEveryBoard() {
    check("displayBoard({board})", everyBoard(), it -> it.ask(this::printed))
        .gives(it -> new Printed(it.grid().lines()));
  }

  private Printed printed(String[] board) {
    return Printed.by(() -> TicTacToe.displayBoard(board));
  }
}
