package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Course;
import coach.course.Disk;
import coach.history.LearnerFile;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The workbook in a course's own folder, which follows the stages as its author changes them. */
public record AuthorsWorkbook(Course course, Path root) {
  /**
   * Makes the course's cells anew, and keeps those that someone has changed or added. A clone has
   * no list of what the course wrote, so its workbook stays as git has it. Says what it did.
   */
  public Optional<String> renew() throws IOException {
    if (!Files.isRegularFile(root.resolve(Written.FILE))) {
      return Optional.empty();
    }
    Cells fresh = Cells.parse(Workbook.json(course).getBytes(UTF_8));
    Written before = Written.in(course, root);
    Written after = before.withCells(fresh);
    LearnerFile file = LearnerFile.read(root, CourseFiles.WORKBOOK);
    if (file.text().isBlank()) {
      file.replace(fresh.bytes(), "verify");
    } else if (after.equals(before)) {
      return Optional.empty();
    } else {
      try {
        Cells own = Cells.parse(file.bytes()).without(before);
        file.replace(own.renewedFrom(fresh, Written.NOTHING).bytes(), "verify");
      } catch (JsonParseException unreadable) {
        return Optional.of(
            "Left " + CourseFiles.WORKBOOK + " alone: it is damaged. Delete it to get a new one.");
      }
    }
    Disk.write(root.resolve(Written.FILE), after.text());
    return Optional.of("Wrote the workbook " + CourseFiles.WORKBOOK);
  }
}
