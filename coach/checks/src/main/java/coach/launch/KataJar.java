package coach.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Knows whether {@code kata.jar} was built from the files as they now are, and builds it if not.
 * The launch scripts run this file as source, before anything is built, so it uses only the JDK.
 */
public final class KataJar {
  /** The entry of the jar that says what it was built from. */
  static final String STAMP = "built-from.txt";

  private static final List<String> PROGRAM =
      List.of(
          "pom.xml",
          "coach/checks/pom.xml",
          "coach/checks/src/main",
          "coach/cli/pom.xml",
          "coach/cli/src/main",
          "coach/second",
          "coach/stages",
          "coach/starters",
          "coach/testing",
          "exercises/src/test/java/tictactoe",
          "features",
          "solutions/src");

  /** These matter only to the commands that hand them out, and a notebook changes as it is run. */
  private static final List<String> HANDED_OUT =
      List.of(
          ".binder",
          ".devcontainer",
          ".gitattributes",
          ".gitignore",
          ".mvn",
          ".vscode",
          "coach/checks/.gitignore",
          "exercises/.mvn",
          "exercises/pom.xml",
          "kata",
          "kata.cmd",
          "notebooks",
          "solutions/pom.xml");

  private final Path home;

  public KataJar(Path home) {
    this.home = home.toAbsolutePath().normalize();
  }

  /** Takes the workspace, and the command that is about to be run. */
  public static void main(String[] args) throws InterruptedException {
    try {
      new KataJar(Path.of(args[0])).bringUpToDate(args[1]);
    } catch (IOException e) {
      System.err.println("kata could not be built. " + e.getMessage());
      System.exit(2);
    }
  }

  Path file() {
    return home.resolve("coach/cli/target/kata.jar");
  }

  /** Changes with any byte or name of what the program is made from, and never with a date. */
  public String digest() throws IOException {
    return digest(PROGRAM);
  }

  String stamp() throws IOException {
    return String.join(" ", digest(), digest(HANDED_OUT));
  }

  boolean isFreshFor(String command) throws IOException {
    return (command.equals("init") || command.equals("update"))
        ? stampInJar().equals(stamp())
        : stampInJar().startsWith(digest().concat(" "));
  }

  /** It is "" if the jar is missing, or was left half written. */
  private String stampInJar() {
    try (ZipFile jar = new ZipFile(file().toFile())) {
      ZipEntry stamp = jar.getEntry(STAMP);
      return stamp == null ? "" : new String(jar.getInputStream(stamp).readAllBytes(), UTF_8);
    } catch (IOException unsound) {
      return "";
    }
  }

  // Every start of kata waits for this, so it keeps to classes that the JVM has already loaded.
  private String digest(List<String> paths) throws IOException {
    CRC32 sum = new CRC32();
    for (String path : paths) {
      add(new File(home.toFile(), path), sum);
    }
    return Long.toHexString(sum.getValue());
  }

  private static void add(File file, CRC32 sum) throws IOException {
    String[] names = file.list();
    if (names != null) {
      Arrays.sort(names);
      for (String name : names) {
        if (!name.startsWith(".") && !name.endsWith("~") && !name.equals("workbook.ipynb")) {
          add(new File(file, name), sum);
        }
      }
    } else if (file.isFile()) {
      try (InputStream in = new FileInputStream(file)) {
        sum.update(in.readAllBytes());
      }
    }
    sum.update(file.getName().getBytes(UTF_8));
  }

  private void bringUpToDate(String command) throws IOException, InterruptedException {
    if (Files.exists(home.resolve(".kata/updating"))) {
      throw new IOException(
          "An update of this folder was cut short. Your work is safe: run that kata update again.");
    }
    File target = home.resolve("target").toFile();
    if (!(target.mkdirs() || target.canWrite())) {
      if (stampInJar().isEmpty()) {
        throw new IOException(
            "Nothing can be written in " + home + ": copy it to a folder of yours.");
      }
      return;
    }
    try (FileChannel lock =
        FileChannel.open(
            target.toPath().resolve("build.lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      if (lock.tryLock() == null) {
        System.err.println("Another kata is being built here. Waiting for it.");
        lock.lock();
      }
      if (!isFreshFor(command)) {
        String before = digest();
        build();
        if (!before.equals(digest())) {
          build(); // A file was saved meanwhile.
        }
      }
    }
  }

  private void build() throws IOException, InterruptedException {
    String maven = maven();
    System.err.println("Building kata. The first time, this takes a minute or so.");
    if (Files.exists(file()) && !file().toFile().delete()) {
      throw new IOException("It is still running: close its other window, or its notebook.");
    }
    // Maven goes by dates, which an unzipped update can set back, and trusts half a file.
    for (String module : List.of("coach/checks", "coach/cli")) {
      clear(home.resolve(module).resolve("target").toFile());
    }
    Process build =
        new ProcessBuilder(maven, "-B", "-q", "-pl", "coach/cli", "-Dmaven.test.skip", "package")
            .directory(home.toFile())
            .redirectErrorStream(true)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(build)));
    build.getOutputStream().close();
    byte[] said = build.getInputStream().readAllBytes();
    if (build.waitFor() != 0) {
      System.err.writeBytes(said);
      throw new IOException("Maven gives the reason above. The first build needs the internet.");
    }
  }

  private static void stop(Process build) {
    build.descendants().forEach(ProcessHandle::destroyForcibly);
    build.destroyForcibly();
  }

  /** Empties a folder of what was built, but for an editor's own part. */
  public static void clear(File folder) {
    File[] files = folder.listFiles();
    for (File file : files == null ? new File[0] : files) {
      if (!file.getName().equals("editor")) {
        if (!Files.isSymbolicLink(file.toPath())) {
          clear(file);
        }
        file.delete();
      }
    }
  }

  private static String maven() throws IOException {
    String name = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    for (String folder : path.split(File.pathSeparator, -1)) {
      File maven = new File(folder.replace("\"", ""), name);
      if (maven.isFile()) {
        return maven.getAbsolutePath();
      }
    }
    throw new IOException("Maven is not installed: README.md has the line that installs it.");
  }
}
