package coach.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * The JVM's archive of the classes that kata loads, which spares it parsing them at each start. It
 * fits one jar and one JDK. A JVM passes over one that does not fit, so it only ever saves time.
 */
public final class ClassData {
  private final Path jar;
  private final Path archive;
  private final Path label;

  public ClassData(Path jar) {
    this.jar = jar;
    this.archive = jar.resolveSibling("kata.jsa");
    this.label = jar.resolveSibling("kata.jsa.txt");
  }

  /** For another JVM that is to run the jar. */
  public List<String> options() {
    return isFresh() && Files.exists(archive)
        ? List.of("-XX:SharedArchiveFile=".concat(archive.toString()))
        : List.of();
  }

  void renewIfStale() throws InterruptedException {
    if (isFresh()) {
      return;
    }
    try {
      Files.writeString(label, "");
      delete(archive);
      make();
      // Also if this JDK can make none, so that it is not asked again at every start.
      Files.writeString(label, description());
    } catch (IOException readOnlyOrInUse) {
      // It starts a little more slowly.
    }
  }

  private void make() throws IOException, InterruptedException {
    Path draft = jar.resolveSibling(ProcessHandle.current().pid() + ".jsa");
    try {
      Process rehearsal =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-Xmx512m",
                  "-XX:ArchiveClassesAtExit=" + draft,
                  "-cp",
                  jar.toString(),
                  "coach.cli.Rehearsal")
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (rehearsal.waitFor() == 0 && Files.exists(draft)) {
        draft.toFile().setWritable(true); // Windows would not let it be deleted.
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      delete(draft);
    }
  }

  private static void delete(Path file) throws IOException {
    file.toFile().setWritable(true);
    Files.deleteIfExists(file);
  }

  private boolean isFresh() {
    try {
      return Files.readString(label).equals(description());
    } catch (IOException none) {
      return false;
    }
  }

  private String description() throws IOException {
    return String.join(
        "\n",
        System.getProperty("java.home"),
        System.getProperty("java.vm.version"),
        jar.toRealPath().toString(),
        Long.toString(jar.toFile().lastModified()),
        Long.toString(archive.toFile().length()));
  }
}
