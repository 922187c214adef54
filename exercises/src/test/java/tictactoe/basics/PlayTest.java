package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.board;
import static tictactoe.support.BasicsChecks.everyGameKeepsTheRules;
import static tictactoe.support.Terminal.printedLines;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 15. Its lesson is features/basics/15-play.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class PlayTest extends StageTest {
  @Test
  void congratulatesTheWinner() {
    String[] board = board("...", "...", "...");
    TicTacToe.play(board, typing("1", "4", "2", "5", "3"));
    assertThat(printedLines()).containsOnlyOnce("Congratulations X!");
  }

  @Test
  @Order(1)
  void playsToEveryEnding() {
    everyGameKeepsTheRules(TicTacToe::play);
  }
}
