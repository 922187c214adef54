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
import java.util.Set;

/**
 * Shows Cucumber the classes of steps. It finds them only by the names of files in a folder, and
 * ours are in memory, so it is given empty files for as long as it looks.
 */
final class StepFolders extends ClassLoader implements AutoCloseable {
  private final Deque<Path> made = new ArrayDeque<>();

  private final Loader loader;

  StepFolders(Loader loader) {
    super(loader);
    this.loader = loader;
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    Set<String> files = loader.classFilesIn(name.replace('/', '.'));
    if (files.isEmpty()) {
      return Collections.emptyEnumeration();
    }
    Path folder = Files.createTempDirectory("kata-steps");
    made.push(folder);
    for (String file : files) {
      made.push(Files.createFile(folder.resolve(file.replace('/', '.'))));
    }
    return Collections.enumeration(List.of(folder.toUri().toURL()));
  }

  @Override
  public void close() {
    made.forEach(path -> path.toFile().delete());
  }
}
