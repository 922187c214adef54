package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.course.Text;
import coach.result.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rules for a player's move, which is judged by what it achieves. */
public final class Moves {
  private static final Phrase EMPTY_SQUARE = new Phrase("an empty square");

  private Moves() {}

  /** Holds the answer to being an empty square, and gives that square's index. */
  public static int legal(Case it, @Nullable Object answer) {
    if (!(answer instanceof Square square)) {
      throw Mismatch.of(EMPTY_SQUARE, answer);
    } else if (!it.at(square).isFree()) {
      throw Mismatch.of(EMPTY_SQUARE, square)
          .being(Comparison.Wrong.NOT_ALLOWED)
          .because(
              square.isOn(it.grid())
                  ? "That square is already taken."
                  : "That square is off the board.");
    }
    return square.index(it.grid());
  }

  /** Asks a player that leaves its move to chance, until every empty square has come up. */
  public static boolean eachComesUp(Case it, Supplier<@Nullable Square> player) {
    List<Integer> unseen = new ArrayList<>(it.grid().free());
    int tries = 40 * unseen.size(); // Fair dice miss a square that often once in 10^17 times.
    for (int i = 0; i < tries && !unseen.isEmpty(); i++) {
      unseen.remove((Integer) legal(it, player.get()));
    }
    if (unseen.isEmpty()) {
      return true;
    }
    List<Integer> free = it.grid().free();
    String which =
        unseen.equals(free.subList(free.size() - 1, free.size()))
            ? "The last of the empty squares never comes up."
            : unseen.equals(free.subList(0, 1))
                ? "The first of the empty squares never comes up."
                : unseen.size() == free.size() - 1
                    ? "Your player picks the same square every time."
                    : "Some empty squares never come up.";
    throw Mismatch.of(
            new Phrase("each empty square, sooner or later"),
            new Phrase("never " + squares(it, unseen) + " in " + tries + " tries"))
        .being(Comparison.Wrong.NEVER_CHOSEN)
        .because(which);
  }

  public static void winsOrBlocks(Case it, @Nullable Object answer) {
    int move = legal(it, answer);
    char other = it.marks().charAt(1);
    List<Integer> wins = finishing(it.grid(), it.mark());
    List<Integer> blocks = finishing(it.grid(), other);
    if (!wins.isEmpty() && !wins.contains(move)) {
      throw Mismatch.of(new Phrase(squares(it, wins) + ", which wins at once"), answer)
          .because("Your player passes up a move that wins at once.");
    } else if (wins.isEmpty() && !blocks.isEmpty() && !blocks.contains(move)) {
      Grid after = it.grid().with(move, it.mark());
      throw Mismatch.of(new Phrase(squares(it, blocks) + ", which blocks"), answer)
          .leadingTo(
              () ->
                  "After your move, "
                      + other
                      + " wins like this:\n"
                      + strip(List.of(after, after.with(blocks.get(0), other))))
          .because("Your player leaves open a line that the other player can finish next.");
    }
  }

  public static void keepsTheValue(Case it, @Nullable Object answer) {
    Grid after = it.grid().with(legal(it, answer), it.mark());
    int value = Search.from(it.grid()).value();
    int left = -Search.from(after).value();
    if (left != value) {
      List<Integer> best =
          it.grid().free().stream()
              .filter(i -> -Search.from(it.grid().with(i, it.mark())).value() == value)
              .toList();
      throw Mismatch.of(new Phrase(squares(it, best)), answer)
          .leadingTo(() -> consequence(it, after))
          .because(
              "Your move turns "
                  + (value > 0 ? "a win" : "a draw")
                  + " into "
                  + (left < 0 ? "a loss." : "a draw."));
    }
  }

  private static String consequence(Case it, Grid after) {
    int value = Search.from(it.grid()).value();
    String then = it.marks().charAt(1) + (Search.from(after).value() > 0 ? " wins" : " can draw");
    return "From here you could have "
        + (value > 0 ? "won" : "drawn")
        + ". After your move, "
        + then
        + " like this:\n"
        + strip(Search.bestPlay(after));
  }

  /** The empty squares with which this mark would finish a line. */
  static List<Integer> finishing(Grid grid, char mark) {
    return grid.isOver()
        ? List.of()
        : grid.free().stream().filter(i -> grid.with(i, mark).isWon()).toList();
  }

  private static String strip(List<Grid> grids) {
    return Text.prefix("  ", Drawing.strip(grids));
  }

  private static String squares(Case it, List<Integer> indices) {
    return indices.stream().map(i -> Square.of(i, it.size()).toString()).collect(joining(" or "));
  }
}
