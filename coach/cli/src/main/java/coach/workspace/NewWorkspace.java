package coach.workspace;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a fresh workspace.
 *
 * @param assignment a file that says what is set, if anything is
 */
public record NewWorkspace(
    Course course, Path root, boolean withAnswers, @Nullable Path assignment) {
  /** Gives the course as it is there. */
  public Course write() throws IOException {
    mustBeFree(root);
    Assignment set =
        assignment == null ? Assignment.none(course) : Assignment.read(course, assignment);
    Course varied = set.course();
    CourseFiles files =
        CourseFiles.packed(
            withAnswers
                ? varied
                : Handout.of(
                    varied,
                    set.stages().isEmpty()
                        ? varied.withElectives()
                        : Handout.stagesFor(varied, set.stages())));
    Bundle all =
        new Bundle(files.own())
            .with(new Bundle(files.starters()))
            .with(Written.FILE, Written.of(files).text());
    write(
        assignment == null
            ? all
            : all.with(new Bundle(Map.of(Assignment.FILE, files.fitted(set, assignment)))),
        root);
    return files.course();
  }

  static void write(Bundle files, Path root) throws IOException {
    files.writeTo(root);
    if (!root.resolve("kata").toFile().setExecutable(true, false) && File.separatorChar == '/') {
      throw new BadInput(
          "The workspace is written, but this drive cannot run scripts: start it with sh kata.");
    }
  }

  static void mustBeFree(Path root) throws IOException {
    if (Files.exists(root)
        && !(Files.isDirectory(root)
            && org.apache.commons.io.file.PathUtils.isEmptyDirectory(root))) {
      boolean isKata = Files.exists(root.resolve("exercises/pom.xml"));
      throw new BadInput(
          root
              + " is not an empty folder, so nothing was written: choose a new name"
              + (isKata ? ", or bring that one up to date with kata update." : "."));
    }
  }
}
