package coach.tictactoe.pictures;

import coach.course.Text;
import coach.screen.Output;
import coach.tictactoe.Grid;
import coach.tictactoe.Search;
import java.util.function.Function;

/** Draws every way in which a game can go on, with a caption under each board. */
public final class Tree {
  private static final int MOST_FREE = 3;
  private static final int SQUARE = 28;
  private static final int SIDE = 3 * SQUARE;
  private static final int ACROSS = SIDE + 40;
  private static final int DOWN = SIDE + 62;
  private static final int MARGIN = 16;

  private final Svg svg;
  private final Function<Grid, ?> caption;

  private Tree(Svg svg, Function<Grid, ?> caption) {
    this.svg = svg;
    this.caption = caption;
  }

  public static Output from(Grid root, Function<Grid, ?> caption) {
    if (root.size() != 3 || root.free().size() > MOST_FREE) {
      return Output.text(
          "A tree fits on the screen only from a 3x3 board with 3 free squares or fewer.");
    }
    Svg svg = new Svg(games(root) * ACROSS, depth(root) * DOWN + SIDE + 3 * MARGIN);
    return Output.picture(svg, new Tree(svg, caption).draw(root, 0, MARGIN));
  }

  /** Each board stands over the games that follow from it. Gives the same tree as text. */
  private String draw(Grid grid, int left, int top) {
    int middle = left + games(grid) * ACROSS / 2;
    Figure figure = Figure.of(grid, String.valueOf(caption.apply(grid)));
    figure.draw(svg, middle - SIDE / 2, top, SQUARE);
    StringBuilder text = new StringBuilder(String.join(" / ", grid.plainLines()));
    text.append("   ").append(figure.caption());
    int at = left;
    for (Grid next : Search.next(grid)) {
      int width = games(next) * ACROSS;
      svg.line(middle, top + SIDE + 30, at + width / 2, top + DOWN - 4, Svg.GREY, 2);
      text.append("\n").append(Text.prefix("    ", draw(next, at, top + DOWN)));
      at += width;
    }
    return text.toString();
  }

  private static int games(Grid grid) {
    return (int) Search.from(grid).games();
  }

  private static int depth(Grid grid) {
    return Search.next(grid).stream().mapToInt(next -> 1 + depth(next)).max().orElse(0);
  }
}
