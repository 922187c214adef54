package coach.prepare;

import coach.course.BadInput;
import coach.course.Places;
import coach.course.YamlFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;
import org.yaml.snakeyaml.nodes.Node;

/** Reads course.yml. */
public final class SettingsFile {
  private static final List<String> KEYS =
      List.of("name", "about", "package", "plugins", "older-notebooks");

  private SettingsFile() {}

  /** As lines of {@code key: value}, which are quicker to read again. */
  static String of(Path folder) {
    YamlFile yaml = new YamlFile(folder.resolve(Places.SETTINGS), "a course's settings");
    Node top = yaml.top();
    Map<String, Node> keys =
        yaml.keys(top, KEYS, "Write a key on each line, as in package: cs1.labs");
    StringBuilder lines = new StringBuilder();
    for (String key : KEYS) {
      List<String> values =
          yaml.values(
              keys.get(key),
              text -> key.equals("package") ? packageName(text) : text.replace('\n', ' '));
      if (values.isEmpty() && key.matches("name|package")) {
        throw yaml.wrong(top, "The key " + key + " is missing.");
      }
      values.forEach(value -> lines.append(key + ": " + value + "\n"));
    }
    return lines.toString();
  }

  /**
   * The same name.
   *
   * @throws BadInput if a course cannot have it
   */
  public static String packageName(String typed) {
    if (!typed.matches("[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)*") || !SourceVersion.isName(typed)) {
      throw new BadInput(
          "\""
              + typed
              + "\" cannot name a package. Use small letters, digits and dots, as in cs1.labs, and no word of Java's own.");
    } else if (typed.matches("(coach|mine|java|javax|jdk|sun)(\\..*)?|org|com|io")) {
      throw new BadInput("The package " + typed + " is taken. Choose another, such as cs1.labs.");
    }
    return typed;
  }
}
