package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.PlayerChecks.allowAFullSearch;
import static tictactoe.support.PlayerChecks.inEveryUnfinishedPosition;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Position;

/**
 * Stage 36. Its lesson is features/beyond/36-perfect-player.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class PerfectPlayerTest extends StageTest {
  @Test
  void blocksWhenNothingElseSavesTheGame() {
    allowAFullSearch(); // Your player may work out the whole game at once.
    assertThat(new PerfectPlayer('O').getPosition(board("XX.", "OOX", "XO.")))
        .isEqualTo(new Position(0, 2));
  }

  @Test
  @Order(1)
  void keepsTheValueOfEveryPosition() {
    inEveryUnfinishedPosition(PerfectPlayer::new).agreesWith(Model::keepsTheValue);
  }
}
