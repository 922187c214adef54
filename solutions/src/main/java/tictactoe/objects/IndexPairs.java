package tictactoe.objects;

import java.util.ArrayList;
import java.util.List;

/** Two ways to pair up indices with nested loops. */
public class IndexPairs {
  /**
   * Stage 28. Lists every pair of indices from 0 to n - 1, row by row.
   *
   * <p>Lesson: features/objects/28-index-pairs.feature
   */
  public static List<Position> product(int n) {
    List<Position> pairs = new ArrayList<>();
    for (int row = 0; row < n; row++) {
      for (int column = 0; column < n; column++) {
        pairs.add(new Position(row, column));
      }
    }
    return pairs;
  }

  /**
   * Stage 28. Lists only those pairs whose row is less than their column, row by row. After this
   * stage, go back to Board.java.
   *
   * <p>Lesson: features/objects/28-index-pairs.feature
   */
  public static List<Position> combinations(int n) {
    List<Position> pairs = new ArrayList<>();
    for (int row = 0; row < n; row++) {
      for (int column = row + 1; column < n; column++) {
        pairs.add(new Position(row, column));
      }
    }
    return pairs;
  }
}
