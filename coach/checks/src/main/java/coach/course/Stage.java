package coach.course;

import java.util.List;
import java.util.stream.Stream;

/**
 * One step of the course: what its file in {@code coach/stages} says, and where its other parts
 * are.
 *
 * @param partners ids of the stages that share its fields, and so are swapped together with it
 */
public record Stage(
    int number,
    String id,
    String track,
    String className,
    List<Signature> members,
    List<String> partners,
    List<String> hints) {
  /** Where the learner's sources are, from the top of a workspace. */
  public static final String SOURCE_ROOT = "exercises/src/main/java/";

  static Stage read(int number, String id, String track) {
    List<String> parts = List.of(Resources.text("course/stages/" + id + ".txt").split("\n---\n"));
    String head = parts.get(0);
    return new Stage(
        number,
        id,
        track,
        values(head, "class:").findFirst().orElseThrow(),
        values(head, "owns:").map(Signature::new).toList(),
        values(head, "with:").toList(),
        parts.stream().skip(1).map(String::stripTrailing).toList());
  }

  private static Stream<String> values(String head, String label) {
    return head.lines()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()).strip());
  }

  /** The file that holds its members, from the source root. */
  public String file() {
    return className.replace('.', '/') + ".java";
  }

  /** Such a stage declares the fields of its class. */
  public boolean hasConstructor() {
    return members.stream().anyMatch(member -> className.endsWith("." + member.name()));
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
