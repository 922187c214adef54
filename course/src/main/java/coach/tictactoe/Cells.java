package coach.tictactoe;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The squares of one of our versions of a Board. Unlike a {@link Grid}, they can change. */
public final class Cells {
  private final char[][] rows;

  public Cells(int size) {
    this(new char[size][size]);
    Stream.of(rows).forEach(row -> Arrays.fill(row, Grid.FREE));
  }

  private Cells(char[][] rows) {
    this.rows = rows;
  }

  public int size() {
    return rows.length;
  }

  public char get(Square square) {
    return rows[square.row()][square.column()];
  }

  public void set(Square square, char mark) {
    rows[square.row()][square.column()] = mark;
  }

  public boolean has(Square square) {
    return Math.min(square.row(), square.column()) >= 0
        && Math.max(square.row(), square.column()) < size();
  }

  public boolean isFree(Square square) {
    return has(square) && get(square) == Grid.FREE;
  }

  /** Row by row. */
  public Stream<Square> squares() {
    return IntStream.range(0, size() * size()).mapToObj(index -> Square.of(index, size()));
  }

  /** Other cells, which have copies of the chosen rows and share the rest with these. */
  public Cells copy(IntPredicate isCopied) {
    char[][] copy = new char[size()][];
    Arrays.setAll(copy, row -> isCopied.test(row) ? rows[row].clone() : rows[row]);
    return new Cells(copy);
  }

  public Grid grid() {
    StringBuilder cells = new StringBuilder();
    for (char[] row : rows) {
      cells.append(row);
    }
    return new Grid(size(), cells.toString());
  }
}
