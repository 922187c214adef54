package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyPosition;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Search;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 35. Its lesson is features/beyond/35-minimax.feature. */
class MinimaxTest extends StageTest {
  @Test
  void aPlayerWhoHasLostHasMinusOne() {
    assertThat(GameTree.value(board("XXX", "OO.", "..."), 'O')).isEqualTo(-1);
  }

  @Test
  @Order(1)
  void isRightInEveryPosition() {
    check(
            "GameTree.value({board}, {toMove})",
            everyPosition(),
            it -> ask(it, board -> GameTree.value(board, it.mark())))
        .allowing(it -> it.grid().searchSteps())
        .gives(it -> Search.from(it.grid()).value());
  }
}
