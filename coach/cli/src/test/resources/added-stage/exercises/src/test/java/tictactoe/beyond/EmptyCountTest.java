package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.onEveryBoard;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;

class EmptyCountTest extends StageTest {
  @Test
  void aMarkTakesOneSquare() {
    assertThat(board("X..", "...", "...").emptyCount()).isEqualTo(8);
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    onEveryBoard(Board::emptyCount).agreesWith(it -> it.grid().free().size());
  }
}
