package tictactoe.support;

import coach.check.Sharing;
import coach.tictactoe.Case;
import coach.tictactoe.Square;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tictactoe.objects.Player;

/** What the tests of players share. */
public final class Players {
  private Players() {}

  /** Asks for a move. As in a real game, each mark has one player, who is asked again and again. */
  public static Function<Case, Square> moveOf(Function<Character, Player> maker) {
    Map<Character, Player> players = new HashMap<>();
    return it ->
        Boards.square(Boards.ask(it, players.computeIfAbsent(it.mark(), maker)::getPosition));
  }

  /** The mark of a player, asked for after a second player has been made. */
  public static char markOf(Case it, Function<Character, Player> maker) {
    Player player = maker.apply(it.mark());
    char mark = player.mark();
    maker.apply(it.marks().charAt(1));
    Sharing.mustNotShow("player", mark, player.mark());
    return mark;
  }
}
