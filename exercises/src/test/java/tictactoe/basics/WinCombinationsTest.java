package tictactoe.basics;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BasicsChecks.theConstant;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 9. Its lesson is features/basics/09-win-combinations.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class WinCombinationsTest extends StageTest {
  @Test
  void thereAreEight() {
    assertThat(TicTacToe.WIN_COMBINATIONS.length).isEqualTo(8);
  }

  @Test
  @Order(1)
  void holdsEachLineOnce() {
    theConstant(() -> TicTacToe.WIN_COMBINATIONS).agreesWith(Model::winCombinations);
  }
}
