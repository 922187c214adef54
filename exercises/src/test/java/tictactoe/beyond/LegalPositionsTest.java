package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.eachListIsANewOne;
import static tictactoe.support.BoardChecks.listingOnEveryBoard;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Stage 30. Its lesson is features/beyond/30-legal-positions.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class LegalPositionsTest extends StageTest {
  @Test
  void listsTheEmptySquaresRowByRow() {
    assertThat(board("XO.", ".XO", "OXX").legalPositions())
        .containsExactly(new Position(0, 2), new Position(1, 0));
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    listingOnEveryBoard(Board::legalPositions).agreesWith(Model::legalPositions);
  }

  @Test
  @Order(2)
  void anEarlierListStaysAsItWas() {
    eachListIsANewOne();
  }
}
