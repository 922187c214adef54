package coach.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import coach.screen.Display;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Shows the learner's screen after everything that Maven prints. This main runs inside Maven, and
 * waits for it to end; the tests run in another JVM, and leave the screen in a file.
 */
public final class LastWord {
  /**
   * Without this list Maven compiles afresh. With it, it would miss a file put back from a copy.
   */
  private static final String LAST_COMPILED =
      "maven-status/maven-compiler-plugin/compile/default-compile/inputFiles.lst";

  private LastWord() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    Files.deleteIfExists(file);
    Files.deleteIfExists(file.resolveSibling(LAST_COMPILED));
    if (System.getProperty("mvnd.home") != null) {
      return; // A Maven daemon does not end.
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.createFile(file);
    Display display = Display.detect();
    // Maven closes this class loader before it ends, so all that the hook needs is loaded now.
    new Display(false, false).show("");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> show(file, display)));
  }

  /** Leaves the screen for Maven to show, and tells whether it is waiting to do so. */
  static boolean leave(String screen) {
    Path file = Path.of(System.getProperty("screenFile", ""));
    try {
      if (Files.isRegularFile(file)) {
        Files.writeString(file, screen);
        return true;
      }
      return false;
    } catch (IOException e) {
      return false;
    }
  }

  private static void show(Path file, Display display) {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    try {
      String screen = Files.readString(file);
      Files.delete(file);
      out.print(screen.isEmpty() ? "" : "\n\n" + display.show(screen) + "\n");
    } catch (IOException e) {
      out.println("The verdict could not be read from " + file);
    }
  }
}
