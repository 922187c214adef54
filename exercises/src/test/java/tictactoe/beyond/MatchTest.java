package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.MatchChecks.everyMatchKeepsTheRules;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;

/**
 * Stage 31. Its lesson is features/beyond/31-match.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class MatchTest extends StageTest {
  @Test
  void givesBackTheWinner() {
    Scanner in = typing("0 0", "1 0", "0 1", "1 1", "0 2");
    List<Player> players = List.of(new HumanPlayer('X', in), new HumanPlayer('O', in));
    assertThat(new Match(new Board(), players).play()).contains(players.get(0));
  }

  @Test
  @Order(1)
  void playsToEveryEndingWithAnyPlayersOnAnySize() {
    everyMatchKeepsTheRules(Match::play);
  }
}
