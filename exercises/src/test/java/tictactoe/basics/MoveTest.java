package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyMove;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 3. Its lesson is features/basics/03-move.feature. */
class MoveTest extends StageTest {
  @Test
  void theCallerSeesTheMark() {
    String[] board = Grid.of("...", "...", "...").squares();
    TicTacToe.move(board, 4, "X");
    assertThat(board).containsExactly(" ", " ", " ", " ", "X", " ", " ", " ", " ");
  }

  @Test
  @Order(1)
  void marksOneSquareOfEveryBoard() {
    check("move({board}, {index}, {mark})", everyMove(), this::moved)
        .changing()
        .gives(Case::marked);
  }

  private Grid moved(Case it) {
    return it.after(board -> TicTacToe.move(board, it.index(), it.pass(it.mark())));
  }
}
