package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.games;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 15. Its lesson is features/basics/15-play.feature. */
class PlayTest extends StageTest {
  @Test
  void congratulatesTheWinner() {
    String[] board = Grid.of("...", "...", "...").squares();
    TicTacToe.play(board, Console.typing(List.of("1", "4", "2", "5", "3")));
    assertThat(Console.printedLines()).containsOnlyOnce("Congratulations X!");
  }

  @Test
  @Order(1)
  void playsToEveryEnding() {
    check("play({board}, {in})", games(), it -> Replay.game(it, TicTacToe::play)).passes();
  }
}
