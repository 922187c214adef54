package coach.tictactoe.pictures;

import coach.course.BadInput;
import coach.course.Text;
import coach.screen.Output;
import coach.tictactoe.Grid;
import coach.tictactoe.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures of boards and games that a notebook can ask for. */
public final class Pictures {
  private static final int MARGIN = 16;
  private static final int CAPTION = 24;
  private static final int IN_A_ROW = 5;

  private Pictures() {}

  /** A board, with some squares pointed out. */
  public static Output board(Grid grid, int... lit) {
    mustBeOn(grid, lit);
    return strip(List.of(Figure.of(grid, "").lighting(IntStream.of(lit).boxed().toList())));
  }

  /** A board, with something written on each free square. */
  public static Output labelled(Grid grid, IntFunction<?> label) {
    Map<Integer, String> labels = new HashMap<>();
    grid.free().forEach(i -> labels.put(i, Text.cut(String.valueOf(label.apply(i)), 5)));
    return strip(List.of(new Figure(grid, List.of(), labels, "")));
  }

  public static Output boards(List<Grid> grids) {
    return strip(grids.stream().map(grid -> Figure.of(grid, "")).toList());
  }

  /** Each of these sets of indices, on an empty board of its own. */
  public static Output lines(int[][] lines) {
    Stream.of(lines).forEach(line -> mustBeOn(Grid.empty(3), line));
    return strip(
        Stream.of(lines)
            .map(line -> IntStream.of(line).boxed().toList())
            .map(line -> Figure.of(Grid.empty(3), line.toString()).lighting(line))
            .toList());
  }

  private static void mustBeOn(Grid grid, int[] indices) {
    int last = grid.size() * grid.size() - 1;
    for (int index : indices) {
      if (index < 0 || index > last) {
        throw new BadInput("There is no square " + index + ": they go from 0 to " + last + ".");
      }
    }
  }

  /** A game, from the numbers 1 to 9 that the two players type. */
  public static Output game(int... typed) {
    return played(typed, false);
  }

  /** The same, but the numbers are all X's, and the computer answers each. */
  public static Output challenge(int... typed) {
    return played(typed, true);
  }

  private static Output played(int[] typed, boolean computerAnswers) {
    List<Figure> figures = new ArrayList<>();
    Grid grid = Grid.empty(3);
    for (int number : typed) {
      if (grid.isOver()) {
        return Output.text("The game is over before the move " + number + ": take that one away.");
      } else if (!grid.free().contains(number - 1)) {
        return Output.text(
            number + " is not a free square. Choose from " + numbers(grid).values() + ".");
      }
      grid = move(grid, number - 1, figures);
      if (computerAnswers && !grid.isOver()) {
        Grid answer = Search.bestPlay(grid).get(1);
        int index = grid.free().stream().filter(i -> !answer.isFree(i)).findFirst().orElseThrow();
        grid = move(grid, index, figures);
      }
    }
    if (figures.isEmpty() || (computerAnswers && !grid.isOver())) {
      figures.add(new Figure(grid, List.of(), numbers(grid), "Your move?"));
    }
    return strip(figures);
  }

  private static Grid move(Grid grid, int index, List<Figure> figures) {
    Grid next = grid.with(index, grid.toMove());
    String caption =
        next.isOver()
            ? next.winner().map(mark -> mark + " wins").orElse("a draw")
            : grid.toMove() + " takes " + (index + 1);
    figures.add(Figure.of(next, caption).lighting(List.of(index)));
    return next;
  }

  private static Map<Integer, String> numbers(Grid grid) {
    Map<Integer, String> numbers = new TreeMap<>();
    grid.free().forEach(i -> numbers.put(i, String.valueOf(i + 1)));
    return numbers;
  }

  /** Boards from left to right, on more rows if there are many. */
  static Output strip(List<Figure> figures) {
    int square = figures.size() == 1 ? 64 : 40;
    int side = square * figures.stream().mapToInt(each -> each.grid().size()).max().orElse(0);
    boolean captioned = figures.stream().anyMatch(each -> !each.caption().isEmpty());
    int rows = Math.max(1, (figures.size() + IN_A_ROW - 1) / IN_A_ROW);
    int columns = Math.max(1, (figures.size() + rows - 1) / rows);
    int down = side + MARGIN + (captioned ? CAPTION : 0);
    Svg svg = new Svg(MARGIN + columns * (side + MARGIN), MARGIN + rows * down);
    List<String> text = new ArrayList<>();
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      figure.draw(svg, MARGIN + i % columns * (side + MARGIN), MARGIN + i / columns * down, square);
      boolean startsRow = i % columns == 0;
      text.add(
          startsRow ? figure.text() : Text.beside(text.remove(text.size() - 1), figure.text(), 3));
    }
    return Output.picture(svg, String.join("\n\n", text));
  }
}
