package coach.tictactoe.pictures;

import coach.result.Input;
import coach.screen.Output;
import coach.screen.Views;
import coach.tictactoe.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Boards in a trace, and in a notebook. */
public final class BoardViews implements Views {
  private static final int TALLEST = 6;

  @Override
  public Optional<Drawn> draw(@Nullable Object value) {
    List<List<String>> rows = Boards.read(value);
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Drawn(
                rows.size() > TALLEST ? "" : Boards.picture(rows, value instanceof String[]),
                Boards.sketch(rows)));
  }

  @Override
  public String bareRecord() {
    return "Position";
  }

  @Override
  public Function<String, Optional<String>> doubts(
      String className, String method, @Nullable Object[] arguments) {
    Optional<RightAnswers.Known> known = RightAnswers.of(className, method, arguments);
    return result -> known.flatMap(it -> it.against(result));
  }

  /** A game has no board to begin with, so its end is drawn. */
  @Override
  public Optional<Output> picture(Input input) {
    Grid grid = Grid.of(input.picture().rows().toArray(new String[0]));
    if (input.isPictured() && !input.isRun()) {
      return Optional.of(
          Pictures.strip(List.of(Figure.of(grid, "").lighting(List.of(input.picture().cell())))));
    }
    return grid.turns() == 0
        ? Optional.empty()
        : Optional.of(Pictures.strip(List.of(Figure.of(grid, "how it should end"))));
  }
}
