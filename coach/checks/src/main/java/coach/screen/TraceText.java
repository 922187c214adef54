package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.course.Text;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Trace;
import coach.result.Trace.Row;
import coach.result.Verdict;
import java.util.ArrayList;
import java.util.List;

/** A trace for a terminal: line numbers, the learner's code, and beside it what happened. */
public final class TraceText {
  /** A trace is folded to this, which leaves room for a title within 60 lines. */
  public static final int MOST_LINES = 57;

  private static final int WIDTH = 80;
  private static final int NOTES_FROM = 30;
  private static final int NOTES_BY = 46;
  private static final int GAP = 2;
  private static final int MOST_ENDING_LINES = 14;

  private TraceText() {}

  /** In {@link Colour}. */
  public static String of(Trace trace) {
    int digits = trace.rows().stream().mapToInt(row -> number(row).length()).max().orElse(0);
    int column =
        trace.rows().stream()
            .filter(row -> !row.note().isEmpty())
            .mapToInt(row -> Math.min(NOTES_BY, 1 + digits + 2 * GAP + row.code().length() + 1))
            .max()
            .orElse(0);
    String rows = trace.rows().stream().map(row -> row(row, digits, column)).collect(joining("\n"));
    return (fitted(trace.call()) + "\n\n" + rows + "\n\n" + fitted(trace.ending())).stripTrailing();
  }

  /** What should have come of a run, and what did, without colour. */
  public static String ending(Comparison comparison) {
    String text =
        Colour.strip(
            SideBySide.of(
                new Comparison(
                    comparison.before(), comparison.expected(), comparison.actual(), "")));
    return fitted(text).lines().limit(MOST_ENDING_LINES).collect(joining("\n"));
  }

  /** For a stage that has no trace. In {@link Colour}. */
  public static String whyNone(Verdict verdict) {
    Failure failure = verdict.failure();
    if (verdict.status() == Status.TODO) {
      return Text.wrap(
              "There is nothing to trace yet, because this stage is not begun. Write a first try, even a wrong one, and the trace will show what it does.")
          + "\n\nEdit  "
          + Stage.SOURCE_ROOT
          + verdict.place().file()
          + ":"
          + verdict.place().line();
    } else if (failure == null) {
      return "This stage passes, but its run could not be traced.";
    }
    return (failure.origin().isEmpty()
            ? "There is nothing to trace yet, because this code cannot run. First:"
            : "This run could not be traced. Here is what the checks found:")
        + "\n\n"
        + Message.of(failure).coloured();
  }

  private static String number(Row row) {
    return row.place() == null ? "" : String.valueOf(row.place().line());
  }

  /** A note goes beside its code if there is room, and else beneath. A long one begins early. */
  private static String row(Row row, int digits, int column) {
    String margin =
        (row.marked() ? ">" : " ")
            + " ".repeat(digits - number(row).length())
            + number(row)
            + " ".repeat(GAP);
    String code = Escape.line(row.code());
    String indent =
        " ".repeat(margin.length() + Math.min(20, code.length() - code.stripLeading().length()));
    List<String> lines = new ArrayList<>();
    for (String part :
        broken(
            Text.cut(code.strip(), 2 * (WIDTH - indent.length()) - 24),
            WIDTH - indent.length(),
            4)) {
      lines.add((lines.isEmpty() ? Text.pad(margin, indent.length()) : indent) + part);
    }
    List<String> notes =
        Text.safe(row.note())
            .lines()
            .flatMap(note -> broken(note, WIDTH - NOTES_FROM, 2).stream())
            .toList();
    String last = lines.get(lines.size() - 1);
    int latest = WIDTH - notes.stream().mapToInt(String::length).max().orElse(0);
    int beside = Math.max(last.length() + GAP, Math.min(column, latest));
    boolean isBeside = beside <= latest;
    int start = isBeside ? beside : Math.min(column, latest);
    Colour colour = row.marked() ? Colour.RED : Colour.CYAN;
    for (int i = 0; i < notes.size(); i++) {
      String left = i == 0 && isBeside ? lines.remove(lines.size() - 1) : "";
      lines.add(Text.pad(left, start) + colour.on(notes.get(i)));
    }
    return String.join("\n", lines);
  }

  /** Breaks a line at spaces where it can. What follows the first piece is set in. */
  private static List<String> broken(String line, int width, int hang) {
    List<String> pieces = new ArrayList<>();
    String rest = line;
    while (rest.length() > width) {
      int space = rest.lastIndexOf(' ', width);
      for (String better : List.of(", ", "), ", " + ")) {
        int end = rest.lastIndexOf(better, width + 1 - better.length());
        space = end > width * 2 / 3 ? end + better.length() - 1 : space;
      }
      int dot = rest.lastIndexOf(").", width - 1) + 1;
      space = space < width / 2 && dot > space ? dot : space;
      int end = space > hang && !rest.substring(0, space).isBlank() ? space : width;
      pieces.add(rest.substring(0, end).stripTrailing());
      rest = " ".repeat(hang) + rest.substring(end).stripLeading();
    }
    pieces.add(rest);
    return pieces;
  }

  private static String fitted(String text) {
    return Text.safe(text)
        .lines()
        .flatMap(line -> broken(line, WIDTH, 4).stream())
        .collect(joining("\n"));
  }
}
