package coach.source;

import coach.course.BadInput;
import coach.course.Resources;
import coach.course.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The learner's sources, in the workspace at this path. */
public record SourceFolder(Path workspace) {
  /** The nearest workspace at or above a folder. */
  public static SourceFolder above(Path start) {
    for (Path at = start.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
      if (Files.isRegularFile(at.resolve("exercises/pom.xml"))) {
        return new SourceFolder(at);
      }
    }
    throw new BadInput(
        "There is no kata in this folder: go to the one that holds exercises/, or make one with kata init DIR.");
  }

  public Path file(String fromSourceRoot) {
    return workspace.resolve(Stage.SOURCE_ROOT + fromSourceRoot);
  }

  /** The Java files, but for the hidden copies that editors leave beside them. */
  public Sources read() throws IOException {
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
