package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everySquareAndBeyond;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;
import static tictactoe.support.Boards.position;

import coach.check.Fault;
import coach.check.Refusal;
import coach.judge.StageTest;
import coach.tictactoe.Grid;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 29. Its lesson is features/objects/29-with-mark.feature. */
class WithMarkTest extends StageTest {
  @Test
  void theOldBoardStaysAsItWas() {
    Board old = board("X..", "...", "...");
    Board next = old.withMark(new Position(1, 1), 'O');
    assertThat(grid(next)).isEqualTo(Grid.of("X..", ".O.", "..."));
    assertThat(grid(old)).isEqualTo(Grid.of("X..", "...", "..."));
  }

  @Test
  @Order(1)
  void copiesOrRefusesOnEverySquare() {
    check(
            "{board}.withMark({p}, {mark})",
            everySquareAndBeyond(),
            it -> ask(it, board -> Refusal.or(() -> grid(board.withMark(position(it), it.mark())))))
        .gives(it -> it.isFree() ? it.marked() : PlaceMarkTest.REFUSAL);
  }

  @Test
  @Order(2)
  void theCopySharesNothing() {
    Board old = new Board();
    Board copy = old.withMark(new Position(0, 0), 'X');
    IntStream.range(0, 9).forEach(i -> copy.set(new Position(i / 3, i % 3), 'O'));
    if (grid(old).turns() > 0) {
      throw Fault.of(Grid.empty(3), grid(old))
          .after("The old board, after the new one is filled with O:")
          .because("The new board shares squares with the old one, so a later move shows on both.");
    }
  }
}
