package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.check.Mismatch;
import coach.course.Text;
import coach.sandbox.Console;
import coach.sandbox.Fields;
import coach.sandbox.Refused;
import coach.sandbox.Stop;
import coach.screen.Escape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened on a row.
 *
 * @param brief the same on one line, for when room is short
 * @param subject the variable that changed, or the value that came
 */
record Note(Kind kind, String full, String brief, String subject) {
  private static final int MOST_PRINTED = 6;

  /** What sort of thing. */
  enum Kind {
    PLAIN,
    OUTCOME,
    CHANGE,
    /** A field as a call finds it. */
    FIELD,
    /** What a call that is not followed gave. */
    CALL,
    /** The same, for a method that called itself. */
    ANSWER,
    PRINTED,
    TYPED
  }

  static Note plain(String text) {
    return of(Kind.PLAIN, text, "");
  }

  static Note of(Kind kind, String text, String subject) {
    return new Note(kind, text, text, subject);
  }

  static Note showing(Kind kind, String label, @Nullable Object value, String subject) {
    return new Note(
        kind, Shown.after(label, Shown.full(value)), label + Shown.brief(value), subject);
  }

  static Note change(String name, @Nullable Object value) {
    return showing(Kind.CHANGE, name + " = ", value, name);
  }

  static Note thrown(Throwable thrown) {
    if (thrown instanceof Stop
        || thrown instanceof VirtualMachineError
        || thrown instanceof Mismatch) {
      boolean waits = thrown instanceof Stop stop && stop.reason() == Stop.Reason.MORE_INPUT;
      return plain(waits ? "waits for a line, but no more is typed" : "is stopped here");
    }
    // A learner's exception may have a getMessage of its own, which must not run an extra time.
    boolean isPlain =
        !Fields.isLearners(thrown.getClass()) && !(thrown instanceof NullPointerException);
    String message = isPlain ? thrown.getMessage() : null;
    String name = "throws " + Refused.typeOf(thrown).getSimpleName();
    return new Note(
        Kind.PLAIN,
        message == null
            ? name
            : name + "\n(" + Text.cut(Escape.line(Console.withoutAddresses(message)), 70) + ")",
        name,
        "");
  }

  static Note printed(String text) {
    List<String> lines = text.lines().toList();
    if (lines.size() == 1) {
      String line = Shown.brief(lines.get(0));
      return of(
          Kind.PRINTED,
          !text.endsWith("\n")
              ? "prints " + line
              : lines.get(0).isEmpty() ? "prints a line end" : "prints line " + line,
          "");
    }
    String all =
        lines.stream().limit(MOST_PRINTED).map(Shown::brief).collect(joining("\n"))
            + (lines.size() > MOST_PRINTED ? "\nand more" : "");
    return new Note(
        Kind.PRINTED,
        Shown.after("prints ", all),
        "prints " + (lines.size() > MOST_PRINTED * 2 ? "many" : lines.size()) + " lines",
        "");
  }
}
