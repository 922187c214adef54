package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.GameChecks.theTurnGoesBackAndForth;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 26. Its lesson is features/objects/26-switch-turn.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class SwitchTurnTest extends StageTest {
  @Test
  void theSecondPlayerComesNext() {
    Game game = new Game('X', 'O', typing());
    game.switchTurn();
    assertThat(game.currentPlayer()).isEqualTo(game.secondPlayer());
  }

  @Test
  @Order(1)
  void goesBackAndForth() {
    theTurnGoesBackAndForth(Game::switchTurn);
  }
}
