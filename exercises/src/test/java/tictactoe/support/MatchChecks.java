package tictactoe.support;

import static coach.check.Check.check;
import static tictactoe.support.Boards.grid;

import coach.check.Phrase;
import coach.check.Sharing;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import tictactoe.beyond.Match;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** Tries a Match, with any players on any size. */
public final class MatchChecks {
  private static final String CALL = "new Match({board}, {players}).play()";

  private MatchChecks() {}

  /** A kind of player that your Match has never heard of. */
  private record Guest(char mark, Replay replay) implements Player {
    @Override
    public Position getPosition(Board board) {
      replay.mustBeAskedNow(mark, grid(board));
      return new HumanPlayer(mark, replay.keyboard()).getPosition(board);
    }

    /** As a HumanPlayer prints, if your code prints the player and not its mark. */
    @Override
    public String toString() {
      return "Player@1a2b3c";
    }
  }

  /** Games that reach every ending, with bad entries, with more players, and on larger boards. */
  public static void everyMatchKeepsTheRules(Function<Match, Optional<Player>> yours) {
    check(CALL, BoardInputs.matches(), it -> play(it, yours))
        .agreesWith(it -> it.end().winner().map(mark -> new Phrase("player " + mark)));
    sharesNothing(yours);
  }

  private static Optional<Phrase> play(Case it, Function<Match, Optional<Player>> play) {
    Replay replay = new Replay(it);
    Board board = Boards.board(it.grid());
    List<Player> players = new ArrayList<>();
    it.marks().chars().forEach(mark -> players.add(new Guest((char) mark, replay)));
    Match match = new Match(board, players);
    AtomicReference<Optional<Player>> winner = new AtomicReference<>();
    replay.game(() -> grid(board), () -> winner.set(play.apply(match)));
    return winner.get() == null
        ? null
        : winner.get().map(player -> new Phrase("player " + player.mark()));
  }

  private static void sharesNothing(Function<Match, Optional<Player>> play) {
    Scanner in = new Scanner("0 0\n1 0\n0 1\n1 1\n0 2\n".repeat(2));
    Board board = new Board();
    Match first = new Match(board, List.of(new HumanPlayer('X', in), new HumanPlayer('O', in)));
    new Match(new Board(), List.of(new HumanPlayer('A', in), new HumanPlayer('B', in)));
    play.apply(first);
    Sharing.mustNotShow("game", Grid.of("XXX", "OO.", "..."), grid(board));
  }
}
