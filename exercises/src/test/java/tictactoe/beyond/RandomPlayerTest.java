package tictactoe.beyond;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.PlayerChecks.eachEmptySquareCanComeUp;
import static tictactoe.support.PlayerChecks.theSeedDecidesTheChoices;

import coach.judge.StageTest;
import java.util.Random;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/**
 * Stage 32. Its lesson is features/beyond/32-random-player.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class RandomPlayerTest extends StageTest {
  @Test
  void takesTheOnlySquareLeft() {
    Player player = new RandomPlayer('X', new Random(1));
    assertThat(player.getPosition(board("XOX", "OXX", "O.O"))).isEqualTo(new Position(2, 1));
  }

  @Test
  @Order(1)
  void canPickEachEmptySquareAndNoOther() {
    eachEmptySquareCanComeUp(RandomPlayer::new);
  }

  @Test
  @Order(2)
  void theSeedDecides() {
    theSeedDecidesTheChoices(RandomPlayer::new);
  }
}
