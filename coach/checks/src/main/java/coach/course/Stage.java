package coach.course;

import java.io.Serializable;
import java.util.List;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/**
 * One step of a course. The learner writes some members of a class; or a file of tests; or, in the
 * class's package, a whole program.
 *
 * @param data what its file in {@code course/stages} says, and what was read from the reference
 */
public record Stage(
    Course course,
    int number,
    String id,
    String track,
    String className,
    List<Signature> members,
    DataFile data)
    implements Serializable {
  /** Where the learner's sources are, from the top of a workspace. */
  public static final String SOURCE_ROOT = "exercises/src/main/java/";

  /**
   * Where the learner's own tests are. Every other file is named by its path from the source root,
   * but one of these by its path from the top of the workspace.
   */
  public static final String TEST_ROOT = "exercises/src/test/";

  static Stage read(Course course, MatchResult lesson) {
    String id = lesson.group(3);
    DataFile data =
        DataFile.parse(
            course.text(Places.MEMBERS + id)
                + "lesson: "
                + lesson.group()
                + "\n"
                + course.text(Places.HINTS + id + ".txt"));
    return new Stage(
        course,
        Integer.parseInt(lesson.group(2)),
        id,
        lesson.group(1),
        data.value("class").or(() -> data.value("file").map(Stage::classOf)).orElse(""),
        data.values("member").stream().map(Signature::new).toList(),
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
    return data.header().containsKey("tests");
  }

  /**
   * Whether the learner writes a whole program, of any design. It has no starter and no members.
   */
  public boolean isProgram() {
    return data.header().containsKey("program");
  }

  /** Whether its class can be run as a program. */
  public boolean hasMain() {
    return isProgram()
        || course.starters().text(file()).filter(text -> text.contains(" void main(")).isPresent();
  }

  /** Whether this is its file, or one of its program's. */
  public boolean holds(String other) {
    return isProgram() ? other.startsWith(Sources.folderOf(file())) : other.equals(file());
  }

  /** The stage whose work those tests are about. */
  public Stage subject() {
    return course.find(says("tests"));
  }

  /** The stages that share its fields, and so are swapped together with it. */
  public List<Stage> partners() {
    List<String> ids = data.values("with");
    return course.withMembers().stream()
        .filter(other -> ids.contains(other.id) || other.data.values("with").contains(id))
        .toList();
  }

  public List<String> hints() {
    return data.texts();
  }

  /** A value that its data must have. */
  public String says(String key) {
    return data.value(key)
        .orElseThrow(
            () ->
                new BadInput(
                    Places.HINTS + id + ".txt needs a line that begins with " + key + ":"));
  }

  /** Whether the test with this unique id of JUnit's is kept from learners. */
  public boolean hides(String test) {
    return data.values("hidden").stream().anyMatch(method -> test.contains(":" + method + "("));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stage stage && id.equals(stage.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }

  /** The file that the learner edits. {@link #path} says where that is. */
  public String file() {
    return isTesting() ? says("file") : className.replace('.', '/') + ".java";
  }

  /** The name of its class, without the package. */
  public String simpleName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** Such a stage declares the fields of its class. */
  public boolean hasConstructor() {
    return members.stream().anyMatch(this::isConstructor);
  }

  public boolean isConstructor(Signature member) {
    return className.endsWith("." + member.name());
  }

  public String lessonFile() {
    return says("lesson");
  }

  /** The same; or a copy, where an assignment has made the lesson another than is in that file. */
  public String lessonToRead() {
    return course.files().has(Variants.LESSONS + lessonFile())
        ? Variants.LESSONS + lessonFile()
        : lessonFile();
  }

  /** The package of its track: of its JUnit class, and above that of its Gherkin steps. */
  public String testPackage() {
    return course.packageName() + "." + track.replace("-", "");
  }

  /** Stage {@code fizz-buzz} is checked by {@code FizzBuzzTest}. */
  public String testClass() {
    return testPackage() + "." + capitalised(id) + "Test";
  }

  /** The source of that class, from the top of the course's folder. */
  public String testFile() {
    return Places.TESTS + testClass().replace('.', '/') + ".java";
  }

  public static String capitalised(String id) {
    StringBuilder name = new StringBuilder();
    for (String word : id.split("-", -1)) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
    }
    return name.toString();
  }

  public String title() {
    return "Stage " + number + ": " + id;
  }

  /** For the middle of a sentence. */
  public String mention() {
    return "stage " + number + " (" + id + ")";
  }
}
