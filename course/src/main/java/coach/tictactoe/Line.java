package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row, a column or a diagonal.
 *
 * @param number which of its kind it is, from the top or the left
 */
public record Line(Kind kind, int number, List<Integer> squares) {
  private static final Map<Integer, List<Line>> BY_SIZE = new ConcurrentHashMap<>();

  /** The three kinds of line. */
  public enum Kind {
    ROW,
    COLUMN,
    DIAGONAL;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static List<Line> all(int size) {
    return BY_SIZE.computeIfAbsent(size, Line::find);
  }

  private static List<Line> find(int size) {
    List<Line> lines = new ArrayList<>();
    IntStream.range(0, size).forEach(i -> lines.add(of(Kind.ROW, i, i * size, 1, size)));
    IntStream.range(0, size).forEach(i -> lines.add(of(Kind.COLUMN, i, i, size, size)));
    lines.add(of(Kind.DIAGONAL, 0, 0, size + 1, size));
    lines.add(of(Kind.DIAGONAL, 1, size - 1, size - 1, size));
    return List.copyOf(lines);
  }

  private static Line of(Kind kind, int number, int first, int step, int size) {
    return new Line(
        kind, number, IntStream.range(0, size).mapToObj(i -> first + i * step).toList());
  }

  /** The mark that fills this line, or {@link Grid#FREE}. */
  public char owner(Grid grid) {
    char first = grid.at(squares.get(0));
    for (int square : squares) {
      if (grid.at(square) != first || grid.isFree(square)) {
        return Grid.FREE;
      }
    }
    return first;
  }

  /** Whether these are its indices, in any order. */
  boolean is(int @Nullable [] indices) {
    return indices != null && IntStream.of(indices).sorted().boxed().toList().equals(squares);
  }

  @Override
  public String toString() {
    return "the "
        + kind.word()
        + " "
        + squares.stream().map(String::valueOf).collect(joining(", "));
  }
}
