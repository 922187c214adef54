package coach.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * A JVM's archive of classes, which spares it parsing them at each start. It fits one JDK. A JVM
 * passes over one that does not fit, so it only ever saves time.
 */
public final class ClassData {
  private final Path source;
  private final Path archive;
  private final Path label;
  private final boolean isOfJar;

  private ClassData(Path source, String name, boolean isOfJar) {
    this.source = source;
    this.archive = source.resolveSibling(name);
    this.label = source.resolveSibling(name.concat(".txt"));
    this.isOfJar = isOfJar;
  }

  /** For kata and its workers. */
  public static ClassData ofJar(Path jar) {
    return new ClassData(jar, "kata.jsa", true);
  }

  /**
   * For Maven's tests, from the list of what they once loaded. Only the JDK's own classes, such as
   * the compiler, can be archived there, since the class path has folders on it.
   */
  public static ClassData ofJdk(Path list) {
    return new ClassData(list, "jdk.jsa", false);
  }

  /** For a JVM that is to use it. */
  public List<String> options() {
    return isFresh() && Files.exists(archive)
        ? List.of("-XX:SharedArchiveFile=".concat(archive.toString()))
        : List.of();
  }

  public void renewIfStale() throws InterruptedException {
    if (isFresh() || !Files.exists(source)) {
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
    Path draft = source.resolveSibling(ProcessHandle.current().pid() + ".jsa");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Xmx512m"));
    command.addAll(
        isOfJar
            ? List.of(
                "-XX:ArchiveClassesAtExit=" + draft,
                "-cp",
                source.toString(),
                "coach.cli.Rehearsal")
            : List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + source,
                "-XX:SharedArchiveFile=" + draft));
    ProcessBuilder java = new ProcessBuilder(command).redirectErrorStream(true);
    java.environment().remove("CLASSPATH");
    try {
      if (java.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor() == 0
          && Files.exists(draft)) {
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
        source.toRealPath().toString(),
        isOfJar ? Long.toString(source.toFile().lastModified()) : "",
        Long.toString(archive.toFile().length()));
  }
}
