package coach.source;

import coach.course.Course;
import coach.course.Resources;
import coach.course.Stage;
import java.util.HashMap;
import java.util.Map;

/** The sources that come with the course. In a handout, only the starters are there. */
public final class CourseSources {
  private static final Sources STARTERS = read("workspace/coach/starters");
  private static final Sources REFERENCE = read("workspace/solutions/src/main/java");
  private static final Sources SECOND = read("workspace/coach/second");
  private static final Sources GIVEN =
      STARTERS.where(
          file -> Course.stages().stream().noneMatch(stage -> stage.file().equals(file)));

  private static final Sources TEST_STARTERS = tests("course/testing/starters");
  private static final Sources TEST_REFERENCE = tests("workspace/solutions/src/test");

  private CourseSources() {}

  public static Sources starters() {
    return STARTERS;
  }

  public static Sources reference() {
    return REFERENCE;
  }

  public static Sources second() {
    return SECOND;
  }

  /** The files of the stages in which the learner writes tests. */
  public static Sources testStarters() {
    return TEST_STARTERS;
  }

  public static Sources testReference() {
    return TEST_REFERENCE;
  }

  public static boolean hasAnswers() {
    return !REFERENCE.files().isEmpty();
  }

  /**
   * What is judged of a learner's files: a missing one is its starter, and the given ones are ours.
   */
  public static Sources completed(Sources sources) {
    Sources all = STARTERS.with(sources);
    for (GivenFile given : GivenFile.all()) {
      all = all.with(given.file(), given.inPlaceOf(all.text(given.file()).orElseThrow()));
    }
    return all;
  }

  /** The files in which no stage has a member. They are always ours. */
  public static Sources given() {
    return GIVEN;
  }

  private static Sources tests(String folder) {
    Map<String, String> files = new HashMap<>();
    for (Stage stage : Course.withElectives()) {
      String name = folder + "/" + stage.file().replace(Stage.TEST_ROOT, "");
      if (stage.isTesting() && Resources.bytes(name).isPresent()) {
        files.put(stage.file(), Resources.text(name));
      }
    }
    return new Sources(files);
  }

  /** The Java files in one of the program's folders. */
  public static Sources read(String folder) {
    Map<String, String> files = new HashMap<>();
    Resources.list(folder).stream()
        .filter(file -> file.endsWith(".java"))
        .forEach(file -> files.put(file, Resources.text(folder + "/" + file)));
    return new Sources(files);
  }
}
