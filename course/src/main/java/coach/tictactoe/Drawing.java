package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A grid as text. */
final class Drawing {
  private Drawing() {}

  static List<String> rows(Grid grid) {
    return IntStream.range(0, grid.size())
        .mapToObj(row -> grid.cells().substring(row * grid.size(), (row + 1) * grid.size()))
        .toList();
  }

  static List<String> lines(Grid grid) {
    List<String> lines = new ArrayList<>();
    for (String row : rows(grid)) {
      if (!lines.isEmpty()) {
        lines.add("-".repeat(4 * grid.size() - 1));
      }
      lines.add((" " + spread(row.replace(Grid.FREE, ' '), " | ")).stripTrailing());
    }
    return lines;
  }

  static List<String> plainLines(Grid grid) {
    return rows(grid).stream().map(row -> spread(row, " ")).toList();
  }

  /** Like {@link #lines}, but a square that only looks free is told apart from one that is. */
  static String picture(Grid grid) {
    String cells = grid.cells().replace(' ', '·').replace(Grid.NULL, '~');
    String legend = grid.cells().indexOf(Grid.NULL) < 0 ? "" : "\n(~ is null, or not set)";
    return String.join("\n", lines(new Grid(grid.size(), cells))) + legend;
  }

  /** Small boards, one after another. */
  static String strip(List<Grid> grids) {
    return IntStream.range(0, grids.get(0).size())
        .mapToObj(
            row ->
                grids.stream()
                    .map(grid -> plainLines(grid).get(row))
                    .collect(joining(row == 1 ? " > " : "   ")))
        .collect(joining("\n"));
  }

  /** The rows as {@link Grid#of(String...)} takes them, between slashes. */
  static String sketch(Grid grid) {
    return String.join("/", rows(grid)).replace(Grid.FREE, '.').replace(Grid.NULL, '~');
  }

  private static String spread(String row, String gap) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < row.length(); i++) {
      line.append(i == 0 ? "" : gap).append(row.charAt(i));
    }
    return line.toString();
  }
}
