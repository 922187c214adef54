package coach.tictactoe.pictures;

import coach.course.Text;
import coach.tictactoe.Grid;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One board in a picture. A line that has won is struck through.
 *
 * @param lit the squares to point out
 * @param labels what to write on free squares, by index
 */
record Figure(Grid grid, List<Integer> lit, Map<Integer, String> labels, String caption) {
  static Figure of(Grid grid, String caption) {
    return new Figure(grid, List.of(), Map.of(), caption);
  }

  Figure lighting(List<Integer> squares) {
    return new Figure(grid, squares, labels, caption);
  }

  /** From its top left corner, with squares of this width. The caption goes below. */
  void draw(Svg svg, int left, int top, int square) {
    int size = grid.size();
    for (int i = 0; i < size * size; i++) {
      String fill = lit.contains(i) ? Svg.YELLOW : Svg.WHITE;
      svg.box(left + i % size * square, top + i / size * square, square, square, fill, Svg.GREY);
    }
    int x = left + square / 2;
    int y = top + square / 2;
    for (var line : grid.wins()) {
      int from = line.squares().get(0);
      int to = line.squares().get(size - 1);
      svg.line(
          x + from % size * square,
          y + from / size * square,
          x + to % size * square,
          y + to / size * square,
          "#7ddba0",
          square / 4);
    }
    for (int i = 0; i < size * size; i++) {
      String colour = grid.isFree(i) ? Svg.INK : grid.at(i) == 'X' ? Svg.BLUE : Svg.ORANGE;
      int height =
          grid.isFree(i) ? square * 3 / Math.max(8, 2 * writing(i).length() + 1) : square * 3 / 4;
      if (!writing(i).isEmpty()) {
        svg.text(x + i % size * square, y + i / size * square, height, colour, writing(i));
      }
    }
    if (!caption.isEmpty()) {
      svg.text(left + size * square / 2, top + size * square + 16, 16, Svg.INK, caption);
    }
  }

  /** The same in text, where a square that is pointed out is in brackets. */
  String text() {
    int size = grid.size();
    int width = grid.indices().map(i -> writing(i).length()).max().orElse(1);
    return IntStream.range(0, size)
            .mapToObj(
                row ->
                    IntStream.range(row * size, (row + 1) * size)
                        .mapToObj(i -> inText(i, width))
                        .collect(Collectors.joining()))
            .collect(Collectors.joining("\n"))
        + (caption.isEmpty() ? "" : "\n " + caption);
  }

  private String inText(int index, int width) {
    String square = Text.pad(writing(index).isEmpty() ? "." : writing(index), width);
    return lit.contains(index) ? "[" + square + "]" : " " + square + " ";
  }

  private String writing(int index) {
    return grid.at(index) == Grid.NULL
        ? "null"
        : grid.isFree(index) ? labels.getOrDefault(index, "") : String.valueOf(grid.at(index));
  }
}
