package coach.sandbox;

import coach.course.Resources;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A folder of the jar, as real files. Cucumber reads a jar's whole index each time that it looks
 * for steps there, which took a quarter of all the time of checking.
 */
final class Unpacked {
  private static final Map<String, URL> FOLDERS = new HashMap<>();

  private Unpacked() {}

  static synchronized URL folder(String name, URL packed) {
    return packed.getProtocol().equals("jar")
        ? FOLDERS.computeIfAbsent(name, key -> unpack(name, packed))
        : packed;
  }

  private static URL unpack(String name, URL packed) {
    try {
      Path folder = Files.createTempDirectory("kata-steps");
      folder.toFile().deleteOnExit();
      for (String file : Resources.list(name)) {
        Files.write(folder.resolve(file), Resources.bytes(name + "/" + file).orElseThrow())
            .toFile()
            .deleteOnExit();
      }
      return folder.toUri().toURL();
    } catch (IOException nowhereToWrite) {
      return packed;
    }
  }
}
