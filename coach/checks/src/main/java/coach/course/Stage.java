package coach.course;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of the course: what its file in {@code coach/stages} says, and where its other parts
 * are.
 *
 * @param data all of that file
 */
public record Stage(
    int number, String id, String track, String className, List<Signature> members, DataFile data) {
  /** Where the learner's sources are, from the top of a workspace. */
  public static final String SOURCE_ROOT = "exercises/src/main/java/";

  /**
   * Where the learner's own tests are. Every other file is named by its path from the source root,
   * but one of these by its path from the top of the workspace.
   */
  public static final String TEST_ROOT = "exercises/src/test/";

  static Stage read(int number, String id, String track) {
    DataFile data = DataFile.parse(Resources.text("course/stages/" + id + ".txt"));
    return new Stage(
        number,
        id,
        track,
        data.value("class").orElseGet(() -> classOf(data.value("file").orElseThrow())),
        data.values("owns").stream().map(Signature::new).toList(),
        data);
  }

  public static boolean isTestFile(String file) {
    return file.startsWith(TEST_ROOT);
  }

  /** Where any of the learner's files is, from the top of a workspace. */
  public static String path(String file) {
    return isTestFile(file) ? file : SOURCE_ROOT + file;
  }

  /** The class that a file of tests declares. */
  public static String classOf(String testFile) {
    return testFile.replaceAll("^" + TEST_ROOT + "\\w+/|\\.\\w+$", "").replace('/', '.');
  }

  /** Whether the learner writes tests here. Such a stage owns a whole file, and no members. */
  public boolean isTesting() {
    return data.value("tests").isPresent();
  }

  /** The id of the stage whose work those tests are about. */
  public String subject() {
    return says("tests");
  }

  /** Ids of the stages that share its fields, and so are swapped together with it. */
  public List<String> partners() {
    return data.values("with");
  }

  public List<String> hints() {
    return data.texts();
  }

  /** A line that its members must print, or a message that they must throw. */
  public String says(String key) {
    return data.value(key).orElseThrow(() -> new IllegalStateException(id + " has no " + key));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stage stage && id.equals(stage.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  /** The file that the learner edits. {@link #path} says where that is. */
  public String file() {
    return data.value("file").orElseGet(() -> className.replace('.', '/') + ".java");
  }

  /** Such a stage declares the fields of its class. */
  public boolean hasConstructor() {
    return members.stream().anyMatch(this::isConstructor);
  }

  public boolean isConstructor(Signature member) {
    return className.endsWith("." + member.name());
  }

  public String lessonFile() {
    return "features/" + track + "/" + (number < 10 ? "0" : "") + number + "-" + id + ".feature";
  }

  /** The package of its track: of its JUnit class, and above that of its Gherkin steps. */
  public String testPackage() {
    return className.substring(0, className.indexOf('.') + 1) + track;
  }

  /** Stage {@code turn-count} is checked by {@code TurnCountTest}. */
  public String testClass() {
    StringBuilder name = new StringBuilder(testPackage() + ".");
    for (String word : id.split("-", -1)) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
    }
    return name + "Test";
  }

  public String title() {
    return "Stage " + number + ": " + id;
  }

  /** For the middle of a sentence. */
  public String mention() {
    return "stage " + number + " (" + id + ")";
  }
}
