package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyBoard;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.tictactoe.Grid;
import coach.tictactoe.Wins;
import java.util.Optional;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 10. Its lesson is features/basics/10-won.feature. */
class WonTest extends StageTest {
  @Test
  void anEmptyBoardIsNotWon() {
    assertThat(TicTacToe.won(Grid.of("...", "...", "...").squares())).isEmpty();
  }

  @Test
  void givesTheLineThatWon() {
    Optional<int[]> line = TicTacToe.won(Grid.of("..X", ".XO", "X.O").squares());
    assertThat(line.orElseThrow()).containsExactlyInAnyOrder(2, 4, 6);
  }

  @Test
  @Order(1)
  void isRightOnEveryBoard() {
    check("won({board})", everyBoard(), it -> it.ask(TicTacToe::won)).obeys(Wins::aWinningLine);
  }
}
