package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onEveryBoard;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 23. Its lesson is features/objects/23-empty-positions.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class EmptyPositionsTest extends StageTest {
  @Test
  void oneEmptySquareIsEnough() {
    assertThat(board("XOX", "OXX", "O.O").hasEmptyPositions()).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(Board::hasEmptyPositions).agreesWith(Model::hasEmptyPositions);
  }
}
