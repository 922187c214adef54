package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.evidence.Finding;
import coach.evidence.HelperWatch;
import coach.result.Input;
import coach.result.Words;
import coach.tree.Node;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a learner's own recursive search to the model. Its scores may be for either mark, for the
 * one who moves or the one who moved, and on any scale, so the reading that fits the most is taken.
 */
public final class SearchHelpers implements HelperWatch {
  /** A score is a number for a board, in a search that began with one mark to move. */
  private record Score(Grid grid, char root, Node statement, long result) {}

  /** For whom a score above 0 is good. */
  private static final List<Function<Score, Character>> READINGS =
      List.of(
          Score::root,
          it -> other(it.root()),
          it -> 'X',
          it -> 'O',
          it -> it.grid().toMove(),
          it -> other(it.grid().toMove()));

  private final Set<Score> scores = new LinkedHashSet<>();
  private char root = 'X';

  @Override
  public void begin(Input input) {
    root =
        input.picture().rows().isEmpty()
            ? 'X'
            : Grid.of(input.picture().rows().toArray(String[]::new)).toMove();
  }

  @Override
  public void gave(Node statement, long result, @Nullable Object[] arguments) {
    if (statement.method().isA("int")) {
      Stream.of(arguments)
          .flatMap(it -> read(it).stream())
          .findFirst()
          .filter(SearchHelpers::canArise)
          .ifPresent(grid -> scores.add(new Score(grid, root, statement, result)));
    }
  }

  @Override
  public Optional<Finding> finding() {
    Function<Score, Character> best =
        READINGS.stream()
            .min(Comparator.comparingLong(reading -> wrong(reading).count()))
            .orElseThrow();
    return wrong(best)
        .max(Comparator.comparingInt(score -> score.grid().turns()))
        .map(
            score -> {
              int value = Search.from(score.grid()).value();
              char mover = score.grid().toMove();
              String truth =
                  value == 0 ? "a draw" : "a win for " + (value > 0 ? mover : other(mover));
              String reading =
                  score.result() == 0
                      ? "a draw"
                      : "a win for "
                          + (score.result() > 0 ? best.apply(score) : other(best.apply(score)));
              String board =
                  String.join("/", score.grid().plainLines()).replace(" ", "").replace('_', '.');
              Words words =
                  Words.of(
                      score.statement().method().name()
                          + " first goes wrong on the board "
                          + board
                          + ", where this line gives "
                          + score.result()
                          + ". Going by your other scores, that stands for "
                          + reading
                          + ", but "
                          + (score.grid().isOver() ? "the game is " : "best play leads to ")
                          + truth
                          + ".");
              return new Finding(
                  Finding.Source.PROBE, "helper", score.statement().place(), words, 0.35, null);
            });
  }

  private Stream<Score> wrong(Function<Score, Character> goodFor) {
    return scores.stream()
        .filter(
            it ->
                Long.signum(it.result())
                    != Search.from(it.grid()).value()
                        * (goodFor.apply(it) == it.grid().toMove() ? 1 : -1));
  }

  private static char other(char mark) {
    return mark == 'X' ? 'O' : 'X';
  }

  private static boolean canArise(Grid grid) {
    return grid.cells().chars().filter(square -> square == 'X').count() == (grid.turns() + 1) / 2
        && grid.wins().stream().noneMatch(line -> line.owner(grid) == grid.toMove());
  }

  /** The board in an argument: a Board, or an array of its squares. */
  private static Optional<Grid> read(@Nullable Object value) {
    String squares = "";
    if (value instanceof char[] flat) {
      squares = new String(flat);
    } else if (value instanceof char[][] rows) {
      squares = Stream.of(rows).map(String::new).collect(joining());
    } else if (value != null && value.getClass().getSimpleName().equals("Board")) {
      squares = squaresOf(value);
    }
    return squares.length() == 9
        ? Optional.of(new Grid(3, squares.replaceAll("[^XO]", String.valueOf(Grid.FREE))))
        : Optional.empty();
  }

  private static String squaresOf(Object board) {
    try {
      Class<?> position =
          Class.forName(
              board.getClass().getPackageName() + ".Position",
              true,
              board.getClass().getClassLoader());
      StringBuilder squares = new StringBuilder();
      for (int i = 0; i < 9; i++) {
        squares.append(
            board
                .getClass()
                .getMethod("get", position)
                .invoke(
                    board,
                    position.getConstructor(int.class, int.class).newInstance(i / 3, i % 3)));
      }
      return squares.toString();
    } catch (ReflectiveOperationException notTheCoursesBoard) {
      return "";
    }
  }
}
