package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.inEveryPosition;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 35. Its lesson is features/beyond/35-minimax.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class MinimaxTest extends StageTest {
  @Test
  void aPlayerWhoHasLostHasMinusOne() {
    assertThat(GameTree.value(board("XXX", "OO.", "..."), 'O')).isEqualTo(-1);
  }

  @Test
  @Order(1)
  void isRightInEveryPosition() {
    inEveryPosition(GameTree::value).agreesWith(Model::value);
  }
}
