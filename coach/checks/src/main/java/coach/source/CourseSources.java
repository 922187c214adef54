package coach.source;

import coach.course.Course;
import coach.course.Resources;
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

  private static Sources read(String folder) {
    Map<String, String> files = new HashMap<>();
    Resources.list(folder).stream()
        .filter(file -> file.endsWith(".java"))
        .forEach(file -> files.put(file, Resources.text(folder + "/" + file)));
    return new Sources(files);
  }
}
