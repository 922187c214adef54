package coach.notebook;

import static java.util.Objects.requireNonNull;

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
import coach.screen.Output;
import coach.screen.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A verdict as it is shown below its cell: the words of every other screen, with any picture drawn.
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
      outputs.addAll(
          withPicture(message, shown.input().orElse(null), Views.of(verdict.stage().course())));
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

  /** The picture takes the place of that in the text; or else comes last. */
  private static List<Output> withPicture(Message message, @Nullable Input input, Views views) {
    Output picture = input == null ? null : views.picture(input).orElse(null);
    if (picture != null && requireNonNull(input).isPictured()) {
      return List.of(
          Output.text(message.only(Message.Role.HEADLINE).text()),
          picture,
          Output.text(
              message
                  .only(
                      Message.Role.DETAIL,
                      Message.Role.QUOTE,
                      Message.Role.CAUSE,
                      Message.Role.PRINTED)
                  .text()));
    }
    return Stream.concat(Stream.of(Output.text(message.text())), Stream.ofNullable(picture))
        .toList();
  }
}
