package coach.grade;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Points;
import coach.course.Stage;
import coach.course.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a CSV of {@code stage,points}. Its header is optional. */
public final class PointsFile {
  private static final String STAGE = "stages?";
  private static final String POINTS = "points?";

  private PointsFile() {}

  public static Map<Stage, BigDecimal> read(Path file) throws IOException {
    List<List<String>> rows = Sheet.read(file, PointsFile::isHeader).rows();
    List<String> header = rows.isEmpty() ? List.of("stage", "points") : rows.get(0);
    rows = rows.isEmpty() ? Sheet.read(file, row -> row.size() > 1).rows() : rows;
    if (rows.isEmpty()) {
      throw new BadInput(
          file + " must have two columns, stage and points, with rows such as won,3.");
    }
    Map<Stage, BigDecimal> points = new HashMap<>();
    for (List<String> row : rows) {
      try {
        if (!isHeader(row) && !Sheet.cell(row, 0).startsWith("#")) {
          add(points, header, row);
        }
      } catch (BadInput e) {
        throw new BadInput(
            file + ", in the row " + Text.cut(String.join(",", row), 60) + ": " + e.getMessage());
      }
    }
    return points;
  }

  private static boolean isHeader(List<String> row) {
    return Sheet.column(row, STAGE) >= 0 && Sheet.column(row, POINTS) >= 0;
  }

  private static void add(Map<Stage, BigDecimal> points, List<String> header, List<String> row) {
    if (!Sheet.cell(row, header.size()).isEmpty()) {
      throw new BadInput("There is a cell too many. Write a half as 0.5.");
    }
    Stage stage = Course.find(Sheet.cell(row, Sheet.column(header, STAGE)));
    BigDecimal worth = Points.read(Sheet.cell(row, Sheet.column(header, POINTS)));
    BigDecimal before = points.put(stage, worth);
    if (before != null && before.compareTo(worth) != 0) {
      throw new BadInput("There is already a row for " + stage.mention() + ".");
    }
  }
}
