package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyUnfinishedPosition;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;

import coach.judge.StageTest;
import coach.sandbox.Meter;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Moves;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Position;
import tictactoe.support.Players;

/** Stage 36. Its lesson is features/beyond/36-perfect-player.feature. */
class PerfectPlayerTest extends StageTest {
  @Test
  void blocksWhenNothingElseSavesTheGame() {
    Meter.allow(Grid.empty(3).searchSteps()); // Your player may work out the whole game at once.
    assertThat(new PerfectPlayer('O').getPosition(board("XX.", "OOX", "XO.")))
        .isEqualTo(new Position(0, 2));
  }

  @Test
  @Order(1)
  void keepsItsMark() {
    check(
            "new PerfectPlayer({mark}).mark()",
            pairsOfMarks().where(it -> it.mark() != 'A'),
            it -> Players.markOf(it, PerfectPlayer::new))
        .allowing(it -> it.grid().searchSteps())
        .gives(Case::mark);
  }

  @Test
  @Order(2)
  void keepsTheValueOfEveryPosition() {
    check(
            "new PerfectPlayer({mark}).getPosition({board})",
            everyUnfinishedPosition(),
            Players.moveOf(PerfectPlayer::new))
        .allowing(it -> it.grid().searchSteps())
        .obeys(Moves::keepsTheValue);
  }
}
