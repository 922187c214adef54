package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onEveryBoardAndMark;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 22. Its lesson is features/objects/22-win.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WinTest extends StageTest {
  @Test
  void onlyTheMarkThatFillsTheLineWins() {
    Board board = board("XOO", "X..", "X..");
    assertThat(board.win('X')).isTrue();
    assertThat(board.win('O')).isFalse();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoardAndMark("win", Board::win).agreesWith(Model::win);
  }
}
