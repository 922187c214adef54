package tictactoe.support;

import static coach.check.Check.check;
import static coach.tictactoe.BoardInputs.pairsOfMarks;
import static tictactoe.support.Boards.grid;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Rule;
import coach.check.Sharing;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import coach.tictactoe.Sequences;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import tictactoe.objects.Game;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** Tries a Game: as it is made, as turns are switched, and as it is played. */
public final class GameChecks {
  private static final String GAME = "new Game({mark}, {other}, {in})";

  private GameChecks() {}

  public static void everyNewGameIsReadyToPlay() {
    check(GAME + ".board()", pairsOfMarks(), it -> grid(game(it).board())).agreesWith(Case::grid);
    check(GAME + ".firstPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).firstPlayer()))
        .agreesWith(Case::mark);
    check(GAME + ".secondPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).secondPlayer()))
        .agreesWith(it -> it.marks().charAt(1));
    check(GAME + ".currentPlayer().mark()", pairsOfMarks(), it -> markOf(game(it).currentPlayer()))
        .agreesWith(Case::mark);
    check(GAME, pairsOfMarks(), GameChecks::keepsItsObjects).passes();
    sharesNothing(pairsOfMarks().all().get(0));
  }

  private static boolean keepsItsObjects(Case it) {
    Game game = game(it);
    game.board().set(new Position(1, 1), 'X');
    if (grid(game.board()).turns() == 0) {
      throw Mismatch.of(Grid.of("...", ".X.", "..."), grid(game.board()))
          .after("After board().set(new Position(1, 1), 'X'):")
          .because("The mark is lost, because board() gives another board each time.");
    }
    if (!game.currentPlayer().equals(game.firstPlayer())) {
      throw Mismatch.of(new Phrase("the first player"), new Phrase("a player with the same mark"))
          .after("From currentPlayer():")
          .because("currentPlayer() and firstPlayer() give two different objects.");
    }
    return true;
  }

  private static void sharesNothing(Case it) {
    Game first = game(it);
    first.board().set(new Position(0, 0), 'X');
    Game second = new Game('B', 'C', Terminal.typing());
    Sharing.mustNotShow("game", Grid.empty(3), grid(second.board()));
    Sharing.mustNotShow("game", Grid.of("X..", "...", "..."), grid(first.board()));
    Sharing.mustNotShow("game", it.mark(), first.firstPlayer().mark());
    Sharing.mustNotShow("game", it.marks().charAt(1), first.secondPlayer().mark());
    Sharing.mustNotShow("game", it.mark(), first.currentPlayer().mark());
  }

  public static void theTurnGoesBackAndForth(Consumer<Game> yours) {
    String call = "var game = " + GAME + "; game.switchTurn()";
    check(call, pairsOfMarks(), it -> fourSwitches(it, yours)).passes();
    leavesOtherGamesAlone(pairsOfMarks().all().get(0), yours);
    check(
            "game.currentPlayer().mark()",
            Sequences.onGame(),
            calls -> {
              Game game = game(calls.start());
              return OneObject.follow(
                  calls,
                  game.board(),
                  () -> yours.accept(game),
                  (board, it) -> Rule.hold(it.mark(), markOf(game.currentPlayer())));
            })
        .passes();
  }

  private static boolean fourSwitches(Case it, Consumer<Game> switchTurn) {
    Game game = game(it);
    List<Player> players = List.of(game.firstPlayer(), game.secondPlayer());
    for (int count = 1; count <= 4; count++) {
      switchTurn.accept(game);
      Player due = players.get(count % 2);
      Player current = game.currentPlayer();
      if (!due.equals(current)) {
        throw Mismatch.of(due.mark(), markOf(current))
            .after("The current player, after switch number " + count + ":")
            .because(why(count, current != null && players.contains(current)));
      }
      if (!players.equals(Arrays.asList(game.firstPlayer(), game.secondPlayer()))) {
        throw Mismatch.of(it.mark(), markOf(game.firstPlayer()))
            .after("The first player, after switch number " + count + ":")
            .because(
                "Only the current player should change, but the first or the second does too.");
      }
    }
    return true;
  }

  private static String why(int count, boolean isOneOfTheTwo) {
    if (!isOneOfTheTwo) {
      return "The current player is now neither of the game's two player objects.";
    }
    return count == 1
        ? "When switchTurn has ended, the current player is the same as before it began."
        : "The turn passes to the second player, but does not keep going back and forth.";
  }

  private static void leavesOtherGamesAlone(Case it, Consumer<Game> switchTurn) {
    Game first = game(it);
    switchTurn.accept(game(it));
    Sharing.mustNotShow("game", it.mark(), first.currentPlayer().mark());
    switchTurn.accept(first);
    Sharing.mustNotShow("game", it.marks().charAt(1), first.currentPlayer().mark());
  }

  /** Games that reach every ending, games with bad entries, and games that are under way. */
  public static void everyGameKeepsTheRules(Consumer<Game> yours) {
    check(
            GAME + ".play()",
            BoardInputs.games(),
            it -> {
              Replay replay = new Replay(it);
              Game game = new Game(it.mark(), it.marks().charAt(1), replay.keyboard());
              return replay.game(() -> grid(game.board()), () -> yours.accept(game));
            })
        .passes();
    check(
            "var game = new Game('X', 'O', {in});\n{marks}{switch}game.play()",
            BoardInputs.gamesUnderWay(),
            it -> {
              Replay replay = new Replay(it);
              Game game = new Game('X', 'O', replay.keyboard());
              Boards.fill(game.board(), it.grid());
              if (it.mark() == 'O') {
                game.switchTurn();
              }
              return replay.game(() -> grid(game.board()), () -> yours.accept(game));
            })
        .passes();
  }

  private static Game game(Case it) {
    return new Game(it.mark(), it.marks().charAt(1), Terminal.typing());
  }

  private static Character markOf(Player player) {
    return player == null ? null : player.mark();
  }
}
