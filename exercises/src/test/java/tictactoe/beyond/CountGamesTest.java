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

/** Stage 34. Its lesson is features/beyond/34-count-games.feature. */
class CountGamesTest extends StageTest {
  @Test
  void twoEmptySquaresLeaveTwoGames() {
    assertThat(GameTree.countGames(board("XOX", "OXX", "O.."), 'O')).isEqualTo(2);
  }

  @Test
  @Order(1)
  void isRightInEveryPosition() {
    check(
            "GameTree.countGames({board}, {toMove})",
            everyPosition(),
            it -> ask(it, board -> GameTree.countGames(board, it.mark())))
        .allowing(it -> it.grid().searchSteps())
        .gives(it -> Search.from(it.grid()).games());
  }
}
