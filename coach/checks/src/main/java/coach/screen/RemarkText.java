package coach.screen;

import coach.course.Text;
import coach.result.Quote;
import coach.result.Remark;

/** A remark on the screen. */
public final class RemarkText {
  private RemarkText() {}

  /** Its line and its sentences. */
  public static String brief(Remark remark) {
    return Text.wrap("Line " + remark.place().line() + ": " + Text.safe(remark.text()));
  }

  /** With its before-and-after. */
  public static String of(Remark remark) {
    return (brief(remark) + "\n\n" + Text.prefix("  ", remark.example())).stripTrailing();
  }

  /** With the learner's own line above it. */
  public static String of(Remark remark, Quote line) {
    return (Colour.CYAN.on(Message.quoted(line).stripLeading())
            + "\n"
            + Text.wrap(Text.safe(remark.text()))
            + "\n\n"
            + Text.prefix("  ", remark.example()))
        .stripTrailing();
  }
}
