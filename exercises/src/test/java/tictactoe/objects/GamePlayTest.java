package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.GameChecks.everyGameKeepsTheRules;
import static tictactoe.support.Terminal.printedLines;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 27. Its lesson is features/objects/27-game-play.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class GamePlayTest extends StageTest {
  @Test
  void announcesTheWinner() {
    new Game('X', 'O', typing("0 0", "1 0", "0 1", "1 1", "0 2")).play();
    assertThat(printedLines()).containsOnlyOnce("Game over. X won!");
  }

  @Test
  @Order(1)
  void playsToEveryEnding() {
    everyGameKeepsTheRules(Game::play);
  }
}
