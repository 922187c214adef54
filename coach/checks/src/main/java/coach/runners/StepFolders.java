package coach.runners;

import coach.sandbox.Loader;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shows Cucumber the classes of steps. It finds them only by the names of files in a folder, and
 * would read a jar's whole index each time, so it is given empty files for as long as it looks.
 */
final class StepFolders extends ClassLoader implements AutoCloseable {
  private final Deque<Path> made = new ArrayDeque<>();

  StepFolders(Loader loader) {
    super(loader);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    String steps = name.replace('/', '.');
    URL real = Loader.folderOf(steps);
    if (real == null || !real.getProtocol().equals("jar")) {
      return Collections.enumeration(Stream.ofNullable(real).toList());
    }
    try {
      Path folder = Files.createTempDirectory("kata-steps");
      made.push(folder);
      for (String type : Loader.classesIn(steps)) {
        made.push(Files.createFile(folder.resolve(type.substring(steps.length() + 1) + ".class")));
      }
      return Collections.enumeration(List.of(folder.toUri().toURL()));
    } catch (IOException nowhereToWrite) {
      return Collections.enumeration(List.of(real));
    }
  }

  @Override
  public void close() {
    made.forEach(path -> path.toFile().delete());
  }
}
