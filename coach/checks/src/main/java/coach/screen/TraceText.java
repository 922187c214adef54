package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Trace;

/** A trace for a terminal. */
public final class TraceText {
  private TraceText() {}

  /** In {@link Colour}. */
  public static String of(Trace trace) {
    String rows =
        trace.rows().stream()
            .map(
                row ->
                    Text.beside(
                        (row.place() == null ? "" : row.place().line() + "  ") + row.code(),
                        row.note(),
                        3))
            .collect(joining("\n"));
    return Text.safe(trace.call() + "\n\n" + rows + "\n\n" + trace.ending()).strip();
  }
}
