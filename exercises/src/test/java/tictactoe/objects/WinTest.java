package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoardAndMark;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 22. Its lesson is features/objects/22-win.feature. */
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
    check("{board}.win({mark})", everyBoardAndMark(), it -> ask(it, board -> board.win(it.mark())))
        .gives(it -> it.lines().findAny().isPresent());
  }
}
