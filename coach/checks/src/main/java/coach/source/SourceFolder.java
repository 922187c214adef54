package coach.source;

import static java.util.Objects.requireNonNull;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Resources;
import coach.course.SavedText;
import coach.course.Sources;
import coach.course.Stage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The learner's sources, in the workspace at this path. */
public record SourceFolder(Path workspace) {
  private static final String OWN_TESTS = Stage.TEST_ROOT + "java/mine/";

  /** Watch mode reads each file fifty times a second, and decoding takes longer than reading. */
  private static final Map<String, Map.Entry<ByteBuffer, String>> LAST_READ =
      new ConcurrentHashMap<>();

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

  /** Takes a file's name in {@link Sources}. */
  public Path file(String name) {
    return workspace.resolve(Stage.path(name));
  }

  /** The Java files and the stages' own, but not the hidden copies that editors leave there. */
  public Sources read(Course course) throws IOException {
    Map<String, String> files = new HashMap<>();
    for (String name : javaUnder("")) {
      files.put(name, text(name));
    }
    List<String> tests = new ArrayList<>(javaUnder(OWN_TESTS));
    tests.addAll(course.testStarters().files().keySet());
    for (String name : tests) {
      // A test that cannot be read must not stand in the way of the rest.
      if (Files.isRegularFile(file(name)) && Files.isReadable(file(name))) {
        files.put(name, text(name));
      }
    }
    return new Sources(files);
  }

  private List<String> javaUnder(String folder) throws IOException {
    return (Files.isDirectory(file(folder))
            ? Resources.filesUnder(file(folder))
            : List.<String>of())
        .stream()
            .filter(name -> name.matches("([\\p{L}\\w$]+/)*[\\p{L}\\w$]+\\.java"))
            .map(name -> folder + name)
            .toList();
  }

  private String text(String name) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file(name)));
    return requireNonNull(
            LAST_READ.compute(
                name,
                (key, last) ->
                    last != null && last.getKey().equals(bytes)
                        ? last
                        : Map.entry(bytes, SavedText.of(bytes.array()).text())))
        .getValue();
  }
}
