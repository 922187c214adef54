package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.squares;

import coach.judge.StageTest;
import coach.tictactoe.Square;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/** Stage 30. Its lesson is features/beyond/30-legal-positions.feature. */
class LegalPositionsTest extends StageTest {
  @Test
  void listsTheEmptySquaresRowByRow() {
    assertThat(board("XO.", ".XO", "OXX").legalPositions())
        .containsExactly(new Position(0, 2), new Position(1, 0));
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("{board}.legalPositions()", everyBoard(), it -> squares(ask(it, Board::legalPositions)))
        .gives(it -> it.grid().free().stream().map(i -> Square.of(i, it.size())).toList());
  }
}
