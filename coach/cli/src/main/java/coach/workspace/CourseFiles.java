package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Assignment;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Stage;
import coach.course.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a workspace is made of, by paths from its top.
 *
 * @param own the course's files, which an update replaces
 * @param starters the files that become the learner's
 */
record CourseFiles(Course course, Map<String, byte[]> own, Map<String, byte[]> starters) {
  static final String WORKBOOK = "notebooks/workbook.ipynb";

  private static final String ANSWERS = "(solutions|coach/second)/.*|notebooks/.*\\.ipynb";

  /** What the project has besides, or in the place of class files. */
  private static final List<String> SOURCES =
      List.of(
          ".ci",
          ".github",
          "CHANGELOG.md",
          "README.md",
          "coach/README.md",
          "coach/checks/src",
          "coach/cli/src",
          "coach/sample-class",
          "course/catalogue",
          "course/src",
          "docs");

  /**
   * Out of this program's own jar. They have the project's layout and POMs, but the engine and the
   * plugins are there as class files. A course without answers gets what is made from them.
   */
  static CourseFiles packed(Course course) {
    Bundle files =
        course
            .files()
            .where(
                name ->
                    !name.startsWith(Variants.LESSONS)
                        && !name.startsWith(Places.TEST_CLASSES)
                        && !name.startsWith(Places.STARTER_CLASSES)
                        && !name.equals(Places.ABOUT));
    Predicate<String> isRecorded =
        name ->
            name.startsWith(Places.MADE)
                || (!course.hasAnswers() && name.startsWith(Places.TESTING));
    Bundle own =
        Packed.frame()
            .where(name -> course.hasAnswers() || !isAnswer(name))
            .with(Packed.engine(course.hasAnswers()))
            .with(Packed.coursesCode())
            .with(files.where(isRecorded.negate()))
            .with(
                "README.md",
                course.files().text("course/handout.md").orElse("# " + course.name() + "\n"));
    if (!course.hasAnswers()) {
      own = own.with(new Bundle(Map.of(Places.RECORDED, files.where(isRecorded).packed())));
    }
    Bundle starters =
        Bundle.ofTexts(course.starters().files())
            .in(Stage.SOURCE_ROOT)
            .with(Bundle.ofTexts(course.testStarters().files()))
            .with(WORKBOOK, Workbook.json(course));
    return new CourseFiles(course, own.files(), starters.files());
  }

  /** The same with the sources, manual and proofs of the copy of the project in this folder. */
  static CourseFiles of(Course course, Path project) throws IOException {
    CourseFiles files = packed(course);
    Bundle own =
        new Bundle(files.own)
            .where(name -> !name.matches("(coach/checks|course)/src/main/resources/.*"))
            .with(Bundle.read(project, SOURCES));
    return new CourseFiles(course, own.files(), files.starters);
  }

  /**
   * An assignment's file as it was written; or, if it prices stages that this course lacks, without
   * those.
   */
  byte[] fitted(Assignment set, Path file) throws IOException {
    return course.withElectives().containsAll(set.points().keySet())
        ? Files.readAllBytes(file)
        : set.pricing(course.withElectives()).yaml().getBytes(UTF_8);
  }

  static boolean isAnswer(String name) {
    return name.matches(ANSWERS) && !name.equals(WORKBOOK);
  }

  /** Whether a folder is a copy of the whole project, such as a clone. */
  static boolean isProject(Path root) {
    return Files.isDirectory(root.resolve("coach/cli/src/main/java"));
  }

  /** The files that are at these paths, or under them. */
  static List<String> found(Path root, List<String> paths) throws IOException {
    List<String> names = new ArrayList<>();
    for (String path : paths) {
      if (Files.isDirectory(root.resolve(path))) {
        Resources.filesUnder(root.resolve(path)).forEach(name -> names.add(path + "/" + name));
      } else if (Files.isRegularFile(root.resolve(path))) {
        names.add(path);
      }
    }
    return names;
  }
}
