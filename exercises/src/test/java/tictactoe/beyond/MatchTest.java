package tictactoe.beyond;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;

import coach.check.Phrase;
import coach.check.Sharing;
import coach.judge.StageTest;
import coach.sandbox.Console;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** Stage 31. Its lesson is features/beyond/31-match.feature. */
class MatchTest extends StageTest {
  /** A kind of player that your Match has never heard of. */
  private record Guest(char mark, Replay replay) implements Player {
    @Override
    public Position getPosition(Board board) {
      replay.mustBeAskedNow(mark, grid(board));
      return new HumanPlayer(mark, replay.keyboard()).getPosition(board);
    }
  }

  @Test
  void givesBackTheWinner() {
    Scanner in = Console.typing(List.of("0 0", "1 0", "0 1", "1 1", "0 2"));
    List<Player> players = List.of(new HumanPlayer('X', in), new HumanPlayer('O', in));
    assertThat(new Match(new Board(), players).play()).contains(players.get(0));
  }

  @Test
  @Order(1)
  void playsToEveryEndingWithAnyPlayersOnAnySize() {
    check("new Match({board}, {players}).play()", matches(), this::play)
        .gives(it -> it.end().winner().map(mark -> new Phrase("player " + mark)));
  }

  @Test
  @Order(2)
  void sharesNothingWithAnotherMatch() {
    Scanner in = new Scanner("0 0\n1 0\n0 1\n1 1\n0 2\n".repeat(2));
    Board board = new Board();
    Match first = new Match(board, List.of(new HumanPlayer('X', in), new HumanPlayer('O', in)));
    new Match(new Board(), List.of(new HumanPlayer('A', in), new HumanPlayer('B', in)));
    first.play();
    Sharing.mustNotShow("game", Grid.of("XXX", "OO.", "..."), grid(board));
  }

  private Optional<Phrase> play(Case it) {
    Replay replay = new Replay(it);
    Board board = board(it.grid());
    List<Player> players = new ArrayList<>();
    it.marks().chars().forEach(mark -> players.add(new Guest((char) mark, replay)));
    Match match = new Match(board, players);
    AtomicReference<Optional<Player>> winner = new AtomicReference<>();
    replay.game(() -> grid(board), () -> winner.set(match.play()));
    return winner.get() == null
        ? null
        : winner.get().map(player -> new Phrase("player " + player.mark()));
  }
}
