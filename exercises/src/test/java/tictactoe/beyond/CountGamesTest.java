package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.inEveryPosition;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 34. Its lesson is features/beyond/34-count-games.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class CountGamesTest extends StageTest {
  @Test
  void twoEmptySquaresLeaveTwoGames() {
    assertThat(GameTree.countGames(board("XOX", "OXX", "O.."), 'O')).isEqualTo(2);
  }

  @Test
  @Order(1)
  void isRightInEveryPosition() {
    inEveryPosition(GameTree::countGames).agreesWith(Model::countGames);
  }
}
