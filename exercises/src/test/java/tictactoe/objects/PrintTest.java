package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.check.Printed;
import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Case;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 19. Its lesson is features/objects/19-print.feature. */
class PrintTest extends StageTest {
  @Test
  void printsOneLineForEachRow() {
    board("X.O", ".X.", "...").print();
    assertThat(Console.ownLines()).containsExactly("X _ O", "_ X _", "_ _ _");
  }

  @Test
  @Order(1)
  void printsEveryBoard() {
    check("{board}.print()", everyBoard(), this::printed)
        .gives(it -> new Printed(it.grid().plainLines()));
  }

  private Printed printed(Case it) {
    return ask(it, board -> Printed.by(board::print));
  }
}
