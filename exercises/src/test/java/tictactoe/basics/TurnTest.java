package tictactoe.basics;

import static coach.check.Check.check;
import static coach.tictactoe.Basics.everyTurn;
import static org.assertj.core.api.Assertions.assertThat;

import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 8. Its lesson is features/basics/08-turn.feature. */
class TurnTest extends StageTest {
  @Test
  void asksUntilTheMoveIsValid() {
    String[] board = Grid.of("X..", "...", "...").squares();
    TicTacToe.turn(board, Console.typing(List.of("1", "ten", "5")));
    assertThat(Grid.read(board)).isEqualTo(Grid.of("X..", ".O.", "..."));
  }

  @Test
  @Order(1)
  void playsEveryMoveAndRefusesBadEntries() {
    check("turn({board}, {in})", everyTurn(), it -> Replay.turn(it, TicTacToe::turn)).passes();
  }
}
