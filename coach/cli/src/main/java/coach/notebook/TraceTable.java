package coach.notebook;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Place;
import coach.result.Trace;
import coach.screen.Colour;
import coach.screen.Output;
import coach.screen.TraceText;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A trace in large type, on a white card of its own like the pictures. */
final class TraceTable {
  private static final String INK = "#1f2937";
  private static final String GREY = "#6b7280";
  private static final String PALE = "#d1d5db";
  private static final String BLUE = "#0b5cad";
  private static final String YELLOW = "#fde68a";
  private static final String WHITE = "#ffffff";
  private static final String CARD =
      "<div style='overflow-x:auto'><table style='border-collapse:collapse;table-layout:auto;margin:0;font-family:monospace;font-size:16px;line-height:1.3'>%s</table></div>";
  private static final String CELL =
      "<td colspan='%d' style='text-align:left;vertical-align:top;white-space:pre;max-width:none;padding:4px 12px;border-bottom:1px solid %s;background-color:%s;color:%s;font-weight:%s'>%s</td>";

  private TraceTable() {}

  static Output of(Trace trace, UnaryOperator<Place> shown) {
    Trace moved =
        new Trace(
            trace.call(),
            trace.rows().stream()
                .map(
                    row ->
                        new Trace.Row(numbered(row, shown), row.code(), row.note(), row.marked()))
                .toList(),
            trace.ending());
    String rows = moved.rows().stream().map(TraceTable::row).collect(joining());
    String html = CARD.formatted(across(trace.call()) + rows + across(trace.ending()));
    return new Output(Map.of("text/plain", Colour.strip(TraceText.of(moved)), "text/html", html));
  }

  /** A line of another cell has no number that would help to find it. */
  private static @Nullable Place numbered(Trace.Row row, UnaryOperator<Place> shown) {
    Place place = row.place() == null ? null : shown.apply(row.place());
    return place == null || place.line() == 0 ? null : place;
  }

  private static String row(Trace.Row row) {
    String fill = row.marked() ? YELLOW : WHITE;
    String number =
        (row.place() == null ? "" : row.place().line()) + (row.marked() ? "\u00a0▶" : "");
    return "<tr>"
        + cell(1, fill, GREY, "normal", number)
        + cell(1, fill, row.place() == null ? GREY : INK, "normal", row.code())
        + cell(1, fill, BLUE, "bold", row.note())
        + "</tr>";
  }

  private static String across(String text) {
    return text.isEmpty() ? "" : "<tr>" + cell(3, WHITE, INK, "bold", text) + "</tr>";
  }

  /** A dollar sign stands alone, or Jupyter would take what lies between two for a formula. */
  private static String cell(int columns, String fill, String ink, String weight, String text) {
    String safe = Text.safe(text).replace("&", "&amp;").replace("<", "&lt;");
    return CELL.formatted(columns, PALE, fill, ink, weight, safe.replace("$", "<span>$</span>"));
  }
}
