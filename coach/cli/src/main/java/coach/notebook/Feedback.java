package coach.notebook;

import coach.result.Failure;
import coach.result.Input;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.tictactoe.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A verdict as it is shown below its cell: the words of every other screen, with the board drawn.
 */
final class Feedback {
  private Feedback() {}

  static List<Output> of(Cell cell, Verdict verdict) {
    String title = verdict.stage().title();
    Failure failure = verdict.failure() == null ? null : verdict.failure().moved(cell::shown);
    String heading =
        verdict.passed()
            ? "✓ " + title + " passes."
            : verdict.status() == Status.TODO
                ? title + " is not begun yet."
                : "✗ " + title + " does not pass yet.";
    List<Output> outputs = new ArrayList<>(List.of(Output.heading(heading)));
    if (failure != null) {
      outputs.addAll(withBoard(Message.of(failure), failure.input().orElse(null)));
    }
    return outputs;
  }

  /** The picture takes the place of the board in the text. A game has none, so its end is drawn. */
  private static List<Output> withBoard(Message message, @Nullable Input input) {
    Grid grid =
        Grid.of(input == null ? new String[0] : input.board().rows().toArray(new String[0]));
    if (input != null && input.isPictured()) {
      return List.of(
          Output.text(message.only(Message.Role.HEADLINE).text()),
          Pictures.strip(List.of(Figure.of(grid, "").lighting(List.of(input.board().square())))),
          Output.text(
              message
                  .only(
                      Message.Role.DETAIL,
                      Message.Role.QUOTE,
                      Message.Role.CAUSE,
                      Message.Role.PRINTED)
                  .text()));
    }
    return grid.turns() == 0
        ? List.of(Output.text(message.text()))
        : List.of(
            Output.text(message.text()),
            Pictures.strip(List.of(Figure.of(grid, "how it should end"))));
  }
}
