package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.once;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Wins;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 9. Its lesson is features/basics/09-win-combinations.feature. */
class WinCombinationsTest extends StageTest {
  @Test
  void thereAreEight() {
    assertThat(TicTacToe.WIN_COMBINATIONS.length).isEqualTo(8);
  }

  @Test
  @Order(1)
  void holdsEachLineOnce() {
    check("WIN_COMBINATIONS", once(), it -> TicTacToe.WIN_COMBINATIONS).obeys(Wins::theEightLines);
  }
}
