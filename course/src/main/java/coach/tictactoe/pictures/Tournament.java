package coach.tictactoe.pictures;

import coach.course.Text;
import coach.screen.Output;
import coach.tictactoe.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Has each player play every player, as X and as O, and charts how the games end. */
public final class Tournament {
  private static final List<String> ENDINGS = List.of("X wins", "draws", "O wins");
  private static final List<String> COLOURS = List.of(Svg.BLUE, Svg.GREY, Svg.ORANGE);
  private static final int NAMES = 220;
  private static final int BAR = 480;
  private static final int ROW = 36;

  private record Entrant(String name, ToIntFunction<Grid> move) {}

  private final int games;
  private final List<Entrant> entrants = new ArrayList<>();

  public Tournament(int games) {
    this.games = Math.max(1, games);
  }

  /** A player gives the index of its move. */
  public Tournament enter(String name, ToIntFunction<Grid> move) {
    entrants.add(new Entrant(name, move));
    return this;
  }

  /** For a slow player that leaves nothing to chance: it is asked once about each position. */
  public Tournament enterSteady(String name, ToIntFunction<Grid> move) {
    Map<Grid, Integer> known = new HashMap<>();
    return enter(name, grid -> known.computeIfAbsent(grid, move::applyAsInt));
  }

  public Output chart() {
    Svg svg = new Svg(NAMES + BAR + 20, ROW * (entrants.size() * entrants.size() + 1) + 20);
    List<String> text = new ArrayList<>();
    row(svg, 10, "X", "O");
    for (int i = 0; i < ENDINGS.size(); i++) {
      svg.text(NAMES + BAR / 6 + i * BAR / 3, 10 + ROW / 2, 18, COLOURS.get(i), ENDINGS.get(i));
    }
    for (Entrant x : entrants) {
      for (Entrant o : entrants) {
        int[] counts = new int[ENDINGS.size()];
        for (int game = 0; game < games; game++) {
          counts[play(x, o)]++;
        }
        int top = 10 + ROW * (text.size() + 1);
        row(svg, top, x.name(), o.name());
        bar(svg, top, counts);
        text.add(
            Text.pad(x.name() + " against " + o.name() + ":", 26)
                + ("X wins " + counts[0] + ", draws " + counts[1] + ", O wins " + counts[2]));
      }
    }
    return Output.picture(svg, String.join("\n", text));
  }

  /** The index of the ending. A move that is not legal loses. */
  private static int play(Entrant x, Entrant o) {
    Grid grid = Grid.empty(3);
    while (!grid.isOver()) {
      boolean isX = grid.toMove() == 'X';
      int index = (isX ? x : o).move().applyAsInt(grid);
      if (!grid.free().contains(index)) {
        return isX ? 2 : 0;
      }
      grid = grid.with(index, grid.toMove());
    }
    return grid.winner().map(mark -> mark.equals("X") ? 0 : 2).orElse(1);
  }

  private static void row(Svg svg, int top, String x, String o) {
    svg.text(NAMES / 4, top + ROW / 2, 18, Svg.BLUE, x);
    svg.text(NAMES * 3 / 4, top + ROW / 2, 18, Svg.ORANGE, o);
  }

  /** Each part that is wide enough says what it counts, so that colour is not needed. */
  private void bar(Svg svg, int top, int[] counts) {
    int left = NAMES;
    for (int i = 0; i < counts.length; i++) {
      int width = (int) ((long) BAR * counts[i] / games);
      if (counts[i] > 0) {
        svg.box(left, top + 2, width, ROW - 4, COLOURS.get(i), Svg.WHITE);
        String label =
            width > 110 ? ENDINGS.get(i) + " " + counts[i] : width > 20 ? "" + counts[i] : "";
        svg.text(left + width / 2, top + ROW / 2, 16, Svg.WHITE, label);
      }
      left += width;
    }
  }
}
