package coach.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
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
  public static final String STAMP = "built-from.txt";

  /** The status with which a build ends when it has said what the course's author must mend. */
  public static final int COURSE_AT_FAULT = 3;

  /** All that can make the command another, apart from the course that it judges. */
  private static final List<String> ENGINE =
      List.of(
          "pom.xml",
          "coach/checks/pom.xml",
          "coach/checks/src/main",
          "coach/cli/pom.xml",
          "coach/cli/src/main",
          "course/pom.xml",
          "course/src/main");

  /** What a course is read from, besides its tests. */
  public static final List<String> COURSE =
      List.of(
          "course.yml",
          "features",
          "course/stages",
          "course/testing",
          "course/tracks",
          "course/shell",
          "course/notebook",
          "course/alike.txt",
          "course/errors.txt",
          "course/handout.md",
          "course/workbook.md",
          "course/first-release.txt",
          "course/recorded.dat",
          "solutions/src");

  /** These matter only to the commands that hand them out, and a notebook changes as it is run. */
  public static final List<String> HANDED_OUT =
      List.of(
          ".binder",
          ".devcontainer",
          ".gitattributes",
          ".gitignore",
          ".mvn",
          ".vscode",
          "coach/checks/.gitignore",
          "course/.gitignore",
          "docs/ci",
          "docs/writing-a-course.md",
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
    List<String> course = new ArrayList<>(COURSE);
    course.add("exercises/src/test/java/".concat(packageName().replace('.', '/')));
    return String.join("-", digest(ENGINE), digest(course));
  }

  /** As course.yml has it; or "", if that has none. */
  public String packageName() throws IOException {
    Path settings = home.resolve("course.yml");
    for (String line :
        Files.exists(settings) ? Files.readAllLines(settings, ISO_8859_1) : List.<String>of()) {
      if (line.startsWith("package:")) {
        return line.substring("package:".length())
            .replace('"', ' ')
            .replace('\'', ' ')
            .strip()
            .split(" ", 2)[0];
      }
    }
    return "";
  }

  public String stamp() throws IOException {
    return String.join(" ", digest(), digest(HANDED_OUT));
  }

  boolean isFreshFor(String command) throws IOException {
    if (command.equals("verify")) {
      return stampInJar().startsWith(digest(ENGINE).concat("-")); // It reads the course itself.
    }
    return (command.equals("init") || command.equals("update") || command.equals("new"))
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
        build(command);
        if (!before.equals(digest())) {
          build(command); // A file was saved meanwhile.
        }
      }
    }
  }

  private void build(String command) throws IOException, InterruptedException {
    String maven = maven();
    String built = stampInJar();
    System.err.println(
        built.isEmpty()
            ? "Building kata. The first time, this takes a minute or so."
            : "The course has changed, so kata is being built again.");
    if (Files.exists(file()) && !file().toFile().delete()) {
      throw new IOException("It is still running: close its other window, or its notebook.");
    }
    // Maven goes by dates, which an unzipped update can set back, and trusts half a file.
    boolean isSameEngine = built.startsWith(digest(ENGINE).concat("-"));
    for (String module :
        isSameEngine ? List.<String>of() : List.of("coach/checks", "course", "coach/cli")) {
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
    if (build.waitFor() == COURSE_AT_FAULT) {
      System.err.writeBytes(said);
      System.exit(command.equals("verify") ? 1 : 2);
    } else if (build.waitFor() != 0) {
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
