package coach.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what is packed with the program, from a folder of classes or from the jar alike. */
public final class Resources {
  private Resources() {}

  public static Optional<byte[]> bytes(String name) {
    try (InputStream in = Resources.class.getResourceAsStream("/" + name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String text(String name) {
    byte[] bytes = bytes(name).orElseThrow(() -> new IllegalStateException(name + " is missing"));
    return new String(bytes, UTF_8).replace("\r\n", "\n");
  }

  /** The files at any depth under a folder, by their paths from it, in order. */
  public static List<String> list(String folder) {
    URL url = Resources.class.getResource("/" + folder);
    if (url == null) {
      return List.of();
    }
    try {
      if (url.openConnection() instanceof JarURLConnection jar) {
        return jar.getJarFile().stream()
            .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(folder + "/"))
            .map(entry -> entry.getName().substring(folder.length() + 1))
            .sorted()
            .toList();
      }
      return filesUnder(Path.of(url.toURI()));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Cannot list " + url, e);
    }
  }

  /** The same for a folder on the disk. Paths have forward slashes on every system. */
  public static List<String> filesUnder(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }
}
