package coach.tictactoe;

import java.io.Serializable;
import java.util.stream.IntStream;

/** A row and a column, on the board or not. */
public record Square(int row, int column) implements Serializable {
  public static Square of(int index, int size) {
    return new Square(index / size, index % size);
  }

  /**
   * Numbers well outside 0 to this one, the nearest first: all for a while, and then ever fewer.
   */
  static IntStream farOff(int end) {
    return IntStream.concat(
            IntStream.rangeClosed(3, 20), IntStream.of(47, 100, 256, 1_000, 65_536, 1_000_000))
        .flatMap(far -> IntStream.of(end - 1 + far, -far));
  }

  public boolean isOn(Grid grid) {
    return row >= 0 && row < grid.size() && column >= 0 && column < grid.size();
  }

  public int index(Grid grid) {
    return row * grid.size() + column;
  }

  @Override
  public String toString() {
    return "(" + row + ", " + column + ")";
  }
}
