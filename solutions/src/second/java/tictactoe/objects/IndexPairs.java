package tictactoe.objects;

import java.util.List;
import java.util.stream.IntStream;

/** A second way to pair up indices: streams, with no nested loops. */
public class IndexPairs {
  /** Stage 28. Numbers the pairs, and gets the row and the column back with / and %. */
  public static List<Position> product(int n) {
    return IntStream.range(0, n * n)
        .mapToObj(number -> new Position(number / n, number % n))
        .toList();
  }

  /** Stage 28. Starts from the whole product, and keeps only the pairs that it wants. */
  public static List<Position> combinations(int n) {
    return product(n).stream().filter(pair -> pair.row() < pair.column()).toList();
  }
}
