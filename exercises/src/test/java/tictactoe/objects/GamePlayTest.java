package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.games;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.grid;

import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Case;
import coach.tictactoe.Replay;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 27. Its lesson is features/objects/27-game-play.feature. */
class GamePlayTest extends StageTest {
  @Test
  void announcesTheWinner() {
    new Game('X', 'O', Console.typing(List.of("0 0", "1 0", "0 1", "1 1", "0 2"))).play();
    assertThat(Console.printedLines()).containsOnlyOnce("Game over. X won!");
  }

  @Test
  @Order(1)
  void playsToEveryEnding() {
    check("new Game({mark}, {other}, {in}).play()", games(), this::play).passes();
  }

  private boolean play(Case it) {
    Replay replay = new Replay(it);
    Game game = new Game(it.mark(), it.marks().charAt(1), replay.keyboard());
    return replay.game(() -> grid(game.board()), game::play);
  }
}
