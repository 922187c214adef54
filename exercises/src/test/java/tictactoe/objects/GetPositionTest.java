package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.PlayerChecks.onEveryKindOfLine;
import static tictactoe.support.Terminal.typing;

import coach.judge.StageTest;
import coach.tictactoe.Model;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 24. Its lesson is features/objects/24-get-position.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class GetPositionTest extends StageTest {
  @Test
  void readsTheRowAndThenTheColumn() {
    Player player = new HumanPlayer('X', typing("1 2"));
    assertThat(player.getPosition(new Board())).isEqualTo(new Position(1, 2));
  }

  @Test
  @Order(1)
  void readsOrRefusesEveryKindOfLine() {
    onEveryKindOfLine(HumanPlayer::new).agreesWith(Model::getPosition);
  }
}
