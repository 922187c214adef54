package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.everyBoard;
import static coach.tictactoe.Boardwork.pairsOfMarks;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.square;

import coach.check.Fault;
import coach.check.Phrase;
import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Moves;
import coach.tictactoe.Square;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;
import tictactoe.support.Players;

/** Stage 32. Its lesson is features/beyond/32-random-player.feature. */
class RandomPlayerTest extends StageTest {
  @Test
  void takesTheOnlySquareLeft() {
    Player player = new RandomPlayer('X', new Random(1));
    assertThat(player.getPosition(board("XOX", "OXX", "O.O"))).isEqualTo(new Position(2, 1));
  }

  @Test
  @Order(1)
  void keepsItsMark() {
    check(
            "new RandomPlayer({mark}, new Random(1)).mark()",
            pairsOfMarks(),
            it -> Players.markOf(it, mark -> new RandomPlayer(mark, new Random(1))))
        .gives(Case::mark);
  }

  @Test
  @Order(2)
  void canPickEachEmptySquareAndNoOther() {
    check(
            "new RandomPlayer({mark}, new Random(1)).getPosition({board})",
            everyBoard().where(it -> !it.grid().isOver()),
            this::pickAgainAndAgain)
        .passes();
  }

  @Test
  @Order(3)
  void theSeedDecides() {
    Player player = new RandomPlayer('X', new Random(7));
    Player twin = new RandomPlayer('X', new Random(7));
    List<Square> first = choices(player);
    List<Square> second = choices(twin);
    if (!first.equals(second) || first.equals(choices(new RandomPlayer('X', new Random(8))))) {
      throw Fault.of(
              new Phrase("the same choices for the same seed, and others for another"),
              new Phrase(
                  first.equals(second) ? "the same for both seeds" : "others for the same seed"))
          .because("The choices do not come from the Random that this player was given.");
    }
  }

  private boolean pickAgainAndAgain(Case it) {
    Player player = new RandomPlayer(it.mark(), new Random(1));
    return Moves.eachComesUp(it, () -> square(ask(it, player::getPosition)));
  }

  private List<Square> choices(Player player) {
    return Stream.generate(() -> square(player.getPosition(new Board()))).limit(30).toList();
  }
}
