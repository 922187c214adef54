package coach.testing;

import coach.build.PlainLoader;
import coach.build.TestBuild;
import coach.course.Course;
import coach.course.DataFile;
import coach.course.Places;
import coach.course.Sources;
import coach.course.Stage;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The versions on which one stage's tests are run, as its file in course/testing/bugs has them. */
final class Versions {

  private static final String RIGHT = "Right";

  /**
   * A planted bug.
   *
   * @param nudge points to where it hides, without giving it away
   */
  record Bug(String name, String what, String nudge) {}

  private final List<Bug> bugs = new ArrayList<>();
  private final ClassLoader loader;

  private Versions(Stage stage) {
    DataFile file =
        DataFile.parse(stage.course().text(Places.TESTING + "bugs/" + stage.id() + ".txt"));
    StringBuilder source = new StringBuilder("package versions;\n");
    file.values("import").forEach(name -> source.append("import " + name + ";\n"));
    source.append("class " + RIGHT + " extends " + file.value("right").orElseThrow() + " {}\n");
    for (String text : file.texts()) {
      String[] wordsAndCode = text.split("\n\n", 2);
      DataFile words = DataFile.parse(wordsAndCode[0]);
      String name = "Bug" + bugs.size();
      bugs.add(
          new Bug(name, words.value("bug").orElseThrow(), String.join(" ", words.values("nudge"))));
      source.append("class " + name + " extends " + RIGHT + " {\n" + wordsAndCode[1] + "\n}\n");
    }
    Sources sources = new Sources(Map.of("versions/Versions.java", source.toString()));
    loader = new PlainLoader(TestBuild.ours(sources));
  }

  static Versions of(Stage stage) {
    return stage
        .course()
        .keep("versions of " + stage.id(), Versions.class, () -> new Versions(stage));
  }

  /** The classes that tests call by their usual names. */
  static Sources tested(Course course) {
    return course.given().with(course.files().under(Places.TESTING + "tested/").sources());
  }

  List<Bug> bugs() {
    return bugs;
  }

  Version right(int taste) {
    return install(RIGHT, taste);
  }

  /** But for its bug, it is the right version of the first taste. */
  Version with(Bug bug) {
    return install(bug.name(), 0);
  }

  private Version install(String name, int taste) {
    try {
      Constructor<?> maker = loader.loadClass("versions." + name).getDeclaredConstructor();
      maker.setAccessible(true);
      Version version = (Version) maker.newInstance();
      version.takeOver(taste);
      return version;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
