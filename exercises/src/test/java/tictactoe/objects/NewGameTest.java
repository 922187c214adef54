package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.GameChecks.everyNewGameIsReadyToPlay;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 25. Its lesson is features/objects/25-new-game.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class NewGameTest extends StageTest {
  @Test
  void bothPlayersAreHumansWhoReadFromTheScanner() {
    Game game = new Game('X', 'O', typing("0 1", "2 2"));
    assertThat(game.firstPlayer()).isInstanceOf(HumanPlayer.class);
    assertThat(game.secondPlayer()).isInstanceOf(HumanPlayer.class);
    assertThat(game.firstPlayer().getPosition(game.board())).isEqualTo(new Position(0, 1));
    assertThat(game.secondPlayer().getPosition(game.board())).isEqualTo(new Position(2, 2));
  }

  @Test
  @Order(1)
  void startsWithAnEmptyBoardAndTheFirstPlayer() {
    everyNewGameIsReadyToPlay();
  }
}
