package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Values;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for answers that are lines, of which more than one can be right. */
public final class Wins {
  private static final Phrase EIGHT = new Phrase("the eight lines, each as three indices");

  private Wins() {}

  /** The eight lines, in any order, each in any order. */
  private static boolean isLine(int[] entry) {
    return Line.all(3).stream().anyMatch(line -> line.is(entry));
  }

  public static void theEightLines(Case unused, @Nullable Object answer) {
    if (!(answer instanceof int[][] given)) {
      throw Mismatch.of(EIGHT, null);
    }
    Mismatch fault =
        Mismatch.of(EIGHT, new Phrase(Stream.of(given).map(Values::show).collect(joining(", "))));
    if (given.length > 1
        && Stream.of(given)
            .allMatch(
                entry ->
                    entry != null && isLine(IntStream.of(entry).map(it -> it - 1).toArray()))) {
      throw fault.because("Every number is one too high: indices go from 0 to 8.");
    }
    for (int[] entry : given) {
      if (!isLine(entry)) {
        boolean outside =
            entry != null && IntStream.of(entry).anyMatch(index -> index < 0 || index > 8);
        throw fault.because(
            Values.show(entry)
                + (outside
                    ? " is off the board: indices go from 0 to 8."
                    : " is not three squares in a straight line."));
      }
    }
    for (Line line : Line.all(3)) {
      if (Stream.of(given).noneMatch(line::is)) {
        throw fault.because(
            "A "
                + line.kind().word()
                + " is missing"
                + (given.length < 8 ? "." : ", and another line is there twice."));
      }
    }
    if (given.length > 8) {
      throw fault.because("A line is there more than once.");
    }
  }

  /** Any line that one mark fills, or else an empty Optional. */
  public static void aWinningLine(Case it, @Nullable Object answer) {
    List<Line> wins = it.grid().wins();
    int[] given = answer instanceof Optional<?> optional ? (int[]) optional.orElse(null) : null;
    if (answer != null
        && (wins.isEmpty() ? given == null : wins.stream().anyMatch(line -> line.is(given)))) {
      return;
    }
    Object expected =
        wins.isEmpty()
            ? Optional.empty()
            : new Phrase(wins.stream().map(Line::toString).collect(joining(", or ")));
    if (given == null) {
      throw Mismatch.of(expected, answer);
    }
    Optional<Line> named = Line.all(3).stream().filter(line -> line.is(given)).findFirst();
    throw Mismatch.of(expected, answer)
        .because(
            named
                .map(line -> whyNot(line, it.grid()))
                .orElse("What you give is not the three indices of one line."));
  }

  private static String whyNot(Line line, Grid grid) {
    return line.squares().stream().allMatch(grid::isFree)
        ? "The three squares of your line are equal, but they are all free."
        : "The three squares of your line do not all hold the same mark.";
  }
}
