package coach.tictactoe.project;

import static java.util.Objects.requireNonNull;

import coach.course.Course;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The game of the project track, as an assignment may set it.
 *
 * @param length of a line
 * @param marks the first player's, and the second's
 */
public record Rules(
    int rows, int columns, int length, String marks, boolean hasGravity, boolean lineWins) {
  static Rules of(Map<String, String> settings) {
    Function<String, String> get = name -> requireNonNull(settings.get(name));
    return new Rules(
        Integer.parseInt(get.apply("rows")),
        Integer.parseInt(get.apply("columns")),
        Integer.parseInt(get.apply("in-a-row")),
        get.apply("marks"),
        get.apply("gravity").equals("true"),
        get.apply("line").equals("wins"));
  }

  public static Rules of(Course course) {
    return of(new GameVariants().settingsOf(course));
  }

  /** Squares are numbered row by row, from the top left. */
  int squares() {
    return rows * columns;
  }

  boolean has(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  /** What a player types to take a square. */
  String entry(int square) {
    return (hasGravity ? "" : square / columns + 1 + " ") + (square % columns + 1);
  }

  /** Every stretch of so many squares in this direction. */
  List<List<Integer>> stretches(Direction direction, int count) {
    return IntStream.range(0, squares())
        .filter(
            from ->
                has(
                    from / columns + direction.down * (count - 1),
                    from % columns + direction.across * (count - 1)))
        .mapToObj(
            from ->
                IntStream.range(0, count)
                    .mapToObj(i -> from + i * (direction.down * columns + direction.across))
                    .toList())
        .toList();
  }

  /** The length of a line, in a word. */
  String inWords() {
    return List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
        .get(length - 2);
  }
}
