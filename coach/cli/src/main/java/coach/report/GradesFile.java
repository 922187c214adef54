package coach.report;

import coach.course.Points;
import coach.grade.Graded;
import coach.grade.Scheme;
import coach.grade.Score;
import coach.grade.Sheet;
import coach.screen.Escape;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of grades.csv, whose columns are public contract. */
record GradesFile(Scheme scheme, Layout layout) {
  static final String NAME = "grades.csv";
  static final List<String> FIRST_COLUMNS =
      List.of("student", "score", "max", "note", "late", "submitted");

  /** Without it, Excel does not read a CSV as UTF-8. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final String TIME_UNKNOWN =
      "The time of handing in is unknown, so nothing was taken off for lateness.";

  String header() {
    List<String> cells = new ArrayList<>(FIRST_COLUMNS);
    scheme.stages().forEach(stage -> cells.add(stage.id()));
    cells.addAll(layout.numberHeadings());
    cells.addAll(layout.textHeadings());
    return BYTE_ORDER_MARK + line(cells);
  }

  String line(Graded graded) {
    Score score = graded.score();
    Graded.Row row = graded.row();
    List<String> cells = new ArrayList<>();
    Collections.addAll(
        cells,
        row.student().name(),
        number(row.score()),
        number(scheme.max()),
        (row.note() + (row.isTimeUnknown() ? " " + TIME_UNKNOWN : "")).strip(),
        score.late(),
        Escape.line(graded.work().submitted()));
    scheme.stages().forEach(stage -> cells.add(number(score.points().get(stage))));
    cells.addAll(layout.numbers(score));
    cells.addAll(layout.texts(row.student()));
    return line(cells);
  }

  static String number(@Nullable BigDecimal points) {
    return points == null ? "" : Points.rounded(points).toString();
  }

  /** Where Excel splits at semicolons, what follows one would begin a cell. */
  private static String line(List<String> cells) {
    return new Sheet(
            List.of(
                cells.stream()
                    .map(cell -> Escape.cell(cell).replaceAll(";(?=[\" ]*[=+@-])", ";'"))
                    .toList()))
        .text();
  }

  /** The header and the rows, as they were before they were made safe for a spreadsheet. */
  static List<List<String>> read(Path file) throws IOException {
    return Sheet.read(file, row -> row.containsAll(FIRST_COLUMNS)).rows().stream()
        .map(
            row ->
                row.stream()
                    .map(cell -> cell.replaceAll("(^|;)'(?=[\"\\s]*[=+@-])", "$1"))
                    .toList())
        .toList();
  }
}
