package coach.proof;

import static coach.proof.Trials.COURSE;
import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Disk;
import coach.course.Resources;
import coach.course.Sources;
import coach.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Stream;

/** A program that was run as a user would run it. */
public record Run(int status, String out, String err) {
  public static final Path JAR = Path.of("target/kata.jar").toAbsolutePath();
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  public static Run kata(Path folder, String... args) {
    return typing(
        "",
        folder,
        Stream.concat(
                Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", JAR.toString()), Stream.of(args))
            .toArray(String[]::new));
  }

  /** The launch script of a workspace, started in another folder. */
  public static Run script(Path workspace, String... args) {
    Path script = workspace.resolve(File.separatorChar == '/' ? "kata" : "kata.cmd");
    return typing(
        "",
        workspace.getParent(),
        Stream.concat(Stream.of(script.toString()), Stream.of(args)).toArray(String[]::new));
  }

  public static Run maven(Path folder, String... args) {
    return typing(
        "",
        folder,
        Stream.concat(
                Stream.of(File.separatorChar == '/' ? "mvn" : "mvn.cmd", "-B"), Stream.of(args))
            .toArray(String[]::new));
  }

  public static Run typing(String input, Path folder, String... command) {
    try {
      Path err = Files.createTempFile("kata", ".err");
      ProcessBuilder builder =
          new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      Process process = builder.start();
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      Run done =
          new Run(
              process.waitFor(),
              out.replace("\r\n", "\n"),
              new String(Files.readAllBytes(err), UTF_8).replace("\r\n", "\n"));
      Files.delete(err);
      return done;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public static void save(Sources sources, Path workspace) throws IOException {
    for (Map.Entry<String, String> file : sources.files().entrySet()) {
      Disk.write(new Workspace(COURSE, workspace).file(file.getKey()), file.getValue());
    }
  }

  /** The project as a learner first has it, whatever has been typed in this copy of it. */
  public static Path freshCopy(Path to) throws IOException {
    Path project = Path.of("../..");
    for (String name : Resources.filesUnder(project)) {
      if (name.matches(
              "(pom.xml|course.yml|docs/(writing-a-course.md|ci/.*)|kata(.cmd)?|\\.git\\w+|notebooks/[^/]*|(\\.mvn|coach|course|exercises|features|solutions)/.*)")
          && !name.matches(".*/target/.*|exercises/src/main/.*")) {
        Files.createDirectories(to.resolve(name).getParent());
        Files.copy(project.resolve(name), to.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
    save(COURSE.starters(), to);
    return to;
  }
}
