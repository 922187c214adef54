package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everySquareAndBeyond;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;
import static tictactoe.support.Boards.position;

import coach.check.Refusal;
import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 18. Its lesson is features/objects/18-place-mark.feature. */
class PlaceMarkTest extends StageTest {
  static final Refusal REFUSAL = new Refusal("Your input is not valid. Try again");

  @Test
  void marksAnEmptySquare() {
    Board board = new Board();
    board.placeMark(new Position(1, 2), 'X');
    assertThat(grid(board)).isEqualTo(Grid.of("...", "..X", "..."));
  }

  @Test
  @Order(1)
  void marksOrRefusesEverySquare() {
    check("{board}.placeMark({p}, {mark})", everySquareAndBeyond(), this::place)
        .changing()
        .gives(it -> it.isFree() ? it.marked() : REFUSAL);
  }

  private Object place(Case it) {
    Board board = board(it.grid());
    Object answer =
        Refusal.or(
            () -> {
              board.placeMark(position(it), it.mark());
              return grid(board);
            });
    if (answer instanceof Refusal && !it.isFree()) {
      it.mustBeUnchanged(grid(board));
    }
    return answer;
  }
}
