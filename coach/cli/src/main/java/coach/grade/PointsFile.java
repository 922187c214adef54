package coach.grade;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Points;
import coach.course.Stage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a CSV of {@code stage,points}. */
public final class PointsFile {
  private PointsFile() {}

  public static Map<Stage, BigDecimal> read(Course course, Path file) throws IOException {
    TypedTable table = TypedTable.read(file, List.of("stage", "point"));
    Map<Stage, BigDecimal> points = new HashMap<>();
    table.forEach(
        row -> {
          if (!table.beyond(row).isEmpty()) {
            throw new BadInput("There is a cell too many. Write a half as 0.5.");
          }
          Stage stage = course.find(table.cell(row, "stage"));
          BigDecimal worth = Points.read(table.cell(row, "point"));
          BigDecimal before = points.putIfAbsent(stage, worth);
          if (before != null && before.compareTo(worth) != 0) {
            throw new BadInput("There is already a row for " + stage.mention() + ".");
          }
        });
    if (points.isEmpty() && table.header().line() == 0) {
      throw new BadInput(
          file + " must have two columns, stage and points, with rows such as 10,3.");
    }
    return points;
  }
}
