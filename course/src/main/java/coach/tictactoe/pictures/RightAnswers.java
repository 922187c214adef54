package coach.tictactoe.pictures;

import coach.tictactoe.Grid;
import coach.tictactoe.Search;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a search should give for a board, from the checks' own model. */
final class RightAnswers {
  /**
   * For a board that play can reach: its mark to move, the mark that was passed, and the answer.
   */
  record Known(char toMove, char passed, long answer) {
    /** What is wrong with a call that gave this, if anything is. */
    Optional<String> against(String result) {
      if (toMove != passed) {
        return Optional.of("but on this board it is " + toMove + "'s turn");
      }
      return result.equals(String.valueOf(answer))
          ? Optional.empty()
          : Optional.of("the first wrong answer: it should be " + answer);
    }
  }

  private RightAnswers() {}

  static Optional<Known> of(String className, String method, @Nullable Object[] arguments) {
    boolean counts = method.equals("countGames");
    if (!className.endsWith(".GameTree")
        || !(counts || method.equals("value"))
        || arguments.length != 2
        || !(arguments[1] instanceof Character mark)) {
      return Optional.empty();
    }
    String sketch = Boards.sketch(Boards.read(arguments[0]));
    if (!sketch.matches("[XO.]{3}/[XO.]{3}/[XO.]{3}")) {
      return Optional.empty();
    }
    Grid grid = Grid.of(sketch.split("/", -1));
    long crosses = sketch.chars().filter(square -> square == 'X').count();
    if (crosses != (grid.turns() + 1) / 2
        || grid.wins().stream().anyMatch(line -> line.owner(grid) == grid.toMove())) {
      return Optional.empty();
    }
    Search search = Search.from(grid);
    return Optional.of(new Known(grid.toMove(), mark, counts ? search.games() : search.value()));
  }
}
