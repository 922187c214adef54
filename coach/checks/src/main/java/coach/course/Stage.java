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

  static Stage read(int number, String id, String track) {
    DataFile data = DataFile.parse(Resources.text("course/stages/" + id + ".txt"));
    return new Stage(
        number,
        id,
        track,
        data.value("class").orElseThrow(),
        data.values("owns").stream().map(Signature::new).toList(),
        data);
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

  /** The file that holds its members, from the source root. */
  public String file() {
    return className.replace('.', '/') + ".java";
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
