package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoardAndMark;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Line;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 21. Its lesson is features/objects/21-win-diagonal.feature. */
class WinDiagonalTest extends StageTest {
  @Test
  void eitherDiagonalWins() {
    assertThat(board("XOO", ".X.", "..X").winDiagonal('X')).isTrue();
    assertThat(board("OOX", ".X.", "X..").winDiagonal('X')).isTrue();
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check(
            "{board}.winDiagonal({mark})",
            everyBoardAndMark(),
            it -> ask(it, board -> board.winDiagonal(it.mark())))
        .gives(it -> it.fills(Line.Kind.DIAGONAL));
  }
}
