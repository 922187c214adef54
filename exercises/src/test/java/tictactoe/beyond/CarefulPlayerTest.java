package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyUnfinishedPosition;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Moves;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Position;
import tictactoe.support.Players;

/** Stage 33. Its lesson is features/beyond/33-careful-player.feature. */
class CarefulPlayerTest extends StageTest {
  @Test
  void winsRatherThanBlocks() {
    assertThat(new CarefulPlayer('X').getPosition(board("OO.", "XX.", "...")))
        .isEqualTo(new Position(1, 2));
  }

  @Test
  @Order(1)
  void keepsItsMark() {
    check(
            "new CarefulPlayer({mark}).mark()",
            pairsOfMarks().where(it -> it.mark() != 'A'),
            it -> Players.markOf(it, CarefulPlayer::new))
        .gives(Case::mark);
  }

  @Test
  @Order(2)
  void winsOrBlocksInEveryPosition() {
    check(
            "new CarefulPlayer({mark}).getPosition({board})",
            everyUnfinishedPosition(),
            Players.moveOf(CarefulPlayer::new))
        .obeys(Moves::winsOrBlocks);
  }
}
