package coach.workspace;

import coach.course.BadInput;
import coach.course.Resources;
import coach.course.Stage;
import coach.source.SavedText;
import coach.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A learner's folder: the one that holds {@code exercises/}. */
public record Workspace(Path root) {
  /** The launch script's folder; or else the nearest one at or above where the user is. */
  public static Workspace find() {
    for (Path at = Path.of(System.getProperty("kata.home", "")).toAbsolutePath().normalize();
        at != null;
        at = at.getParent()) {
      if (Files.isRegularFile(at.resolve("exercises/pom.xml"))) {
        return new Workspace(at);
      }
    }
    throw new BadInput(
        "There is no kata in this folder: go to the one that holds exercises/, or make one with kata init DIR.");
  }

  public Path file(String fromSourceRoot) {
    return root.resolve(Stage.SOURCE_ROOT + fromSourceRoot);
  }

  /** A path under {@code .kata/}, where nothing is kept that progress depends on. */
  public Path own(String name) {
    return root.resolve(".kata").resolve(name);
  }

  /** The learner's Java files, but for the hidden copies that editors leave beside them. */
  public Sources sources() throws IOException {
    Map<String, String> files = new HashMap<>();
    for (String name :
        Files.isDirectory(file("")) ? Resources.filesUnder(file("")) : List.<String>of()) {
      if (name.matches("([\\p{L}\\w$]+/)*[\\p{L}\\w$]+\\.java")) {
        files.put(name, SavedText.of(Files.readAllBytes(file(name))).text());
      }
    }
    return new Sources(files);
  }
}
