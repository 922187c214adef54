package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static org.assertj.core.api.Assertions.assertThat;

import coach.check.Fault;
import coach.check.Sharing;
import coach.judge.StageTest;
import coach.tictactoe.Case;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 26. Its lesson is features/objects/26-switch-turn.feature. */
class SwitchTurnTest extends StageTest {
  @Test
  void theSecondPlayerComesNext() {
    Game game = new Game('X', 'O', new Scanner(""));
    game.switchTurn();
    assertThat(game.currentPlayer()).isEqualTo(game.secondPlayer());
  }

  @Test
  @Order(1)
  void goesBackAndForth() {
    check(
            "var game = new Game({mark}, {other}, {in}); game.switchTurn()",
            pairsOfMarks(),
            this::fourSwitches)
        .passes();
  }

  @Test
  @Order(2)
  void leavesOtherGamesAlone() {
    Game first = new Game('X', 'O', new Scanner(""));
    Game second = new Game('X', 'O', new Scanner(""));
    second.switchTurn();
    Sharing.mustNotShow("game", 'X', first.currentPlayer().mark());
    first.switchTurn();
    Sharing.mustNotShow("game", 'O', first.currentPlayer().mark());
  }

  private boolean fourSwitches(Case it) {
    Game game = new Game(it.mark(), it.marks().charAt(1), new Scanner(""));
    List<Player> players = List.of(game.firstPlayer(), game.secondPlayer());
    for (int count = 1; count <= 4; count++) {
      game.switchTurn();
      Player due = players.get(count % 2);
      Player current = game.currentPlayer();
      if (!due.equals(current)) {
        throw Fault.of(due.mark(), current == null ? null : current.mark())
            .after("The current player, after switch number " + count + ":")
            .because(why(count, players.contains(current)));
      }
      if (!players.equals(List.of(game.firstPlayer(), game.secondPlayer()))) {
        throw Fault.of(it.mark(), game.firstPlayer().mark())
            .after("The first player, after switch number " + count + ":")
            .because(
                "Only the current player should change, but the first or the second does too.");
      }
    }
    return true;
  }

  private String why(int count, boolean isOneOfTheTwo) {
    if (!isOneOfTheTwo) {
      return "The current player is now neither of the game's two player objects.";
    }
    return count == 1
        ? "The current player does not change. Is the field itself given a new value?"
        : "The turn passes to the second player, but does not keep going back and forth.";
  }
}
