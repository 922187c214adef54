package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.PlayerChecks.inEveryUnfinishedPosition;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Position;

/**
 * Stage 33. Its lesson is features/beyond/33-careful-player.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class CarefulPlayerTest extends StageTest {
  @Test
  void winsRatherThanBlocks() {
    assertThat(new CarefulPlayer('X').getPosition(board("OO.", "XX.", "...")))
        .isEqualTo(new Position(1, 2));
  }

  @Test
  @Order(1)
  void winsOrBlocksInEveryPosition() {
    inEveryUnfinishedPosition(CarefulPlayer::new).agreesWith(Model::winsOrBlocks);
  }
}
