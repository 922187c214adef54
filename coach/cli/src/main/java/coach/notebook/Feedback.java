package coach.notebook;

import coach.course.Text;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Quote;
import coach.result.Remark;
import coach.result.Status;
import coach.result.Symptom;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.screen.HuntText;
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

  static Output heading(Verdict verdict) {
    String title = verdict.stage().title();
    return Output.heading(
        switch (verdict.status()) {
          case PASSED -> "✓ " + title + " passes.";
          case CARRIED -> "✓ " + title + " passes, once the earlier stages do.";
          case TODO -> title + " is not begun yet.";
          case FAILED -> "✗ " + title + " does not pass yet.";
        });
  }

  static List<Output> below(Cell cell, Verdict verdict) {
    List<Output> outputs = new ArrayList<>();
    Failure failure = verdict.failure();
    if (verdict.status() == Status.CARRIED) {
      outputs.add(Output.text(Message.of(verdict).text()));
    } else if (failure != null) {
      Failure shown = cell.shown(failure);
      Message message =
          verdict.status() == Status.TODO ? Message.of(shown) : Message.of(verdict.with(shown));
      outputs.addAll(withBoard(message, shown.input().orElse(null)));
    }
    verdict.remarks().stream()
        .filter(remark -> cell.holds(remark.place()))
        .forEach(remark -> outputs.add(remark(cell, remark)));
    return outputs;
  }

  static Output caught(Symptom.Hunt hunt) {
    return Output.text(Colour.strip(HuntText.of(hunt)));
  }

  /** What there is to try, for someone who is stuck. */
  static Output help(Verdict verdict) {
    String id = "(\"" + verdict.id() + "\")";
    boolean ran =
        !verdict.stage().isTesting()
            && verdict.failure() != null
            && verdict.failure().origin().isPresent();
    return Output.text(
        "In a new cell, hint"
            + id
            + " gives a hint"
            + (ran ? ", and trace" + id + " shows this run." : "."));
  }

  private static Output remark(Cell cell, Remark remark) {
    String line = Message.quoted(Quote.of(cell.shown(remark.place()), cell.typed().body()));
    return Output.text(
        ("It could be tidier:\n"
                + line
                + "\n"
                + Text.wrap(remark.text())
                + "\n\n"
                + Text.prefix("  ", remark.example()))
            .strip());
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
