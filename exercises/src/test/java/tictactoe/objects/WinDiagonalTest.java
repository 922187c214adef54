package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onEveryBoardAndMark;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 21. Its lesson is features/objects/21-win-diagonal.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WinDiagonalTest extends StageTest {
  @Test
  void eitherDiagonalWins() {
    assertThat(board("XOO", ".X.", "..X").winDiagonal('X')).isTrue();
    assertThat(board("OOX", ".X.", "X..").winDiagonal('X')).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoardAndMark("winDiagonal", Board::winDiagonal).agreesWith(Model::winDiagonal);
  }
}
