package coach.workspace;

import coach.course.BadInput;
import coach.course.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** A jar of a learner's own classes, which runs with {@code java -jar}. */
public final class OwnJar {
  private static final java.util.jar.Attributes.Name MAKER =
      new java.util.jar.Attributes.Name("Created-By");
  private static final String KATA = "kata run";

  private OwnJar() {}

  /** It replaces only one that it has written itself. */
  public static void write(Path file, String mainClass, Map<String, byte[]> classes)
      throws IOException {
    if (Files.exists(file) && !isOne(file)) {
      throw new BadInput(file + " is there already, and kata did not make it: move it away first.");
    }
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(java.util.jar.Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(java.util.jar.Attributes.Name.MAIN_CLASS, mainClass);
    manifest.getMainAttributes().put(MAKER, KATA);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
      for (Map.Entry<String, byte[]> type : new TreeMap<>(classes).entrySet()) {
        jar.putNextEntry(new JarEntry(type.getKey().replace('.', '/') + ".class"));
        jar.write(type.getValue());
      }
    }
    Disk.write(file, bytes.toByteArray());
  }

  private static boolean isOne(Path file) {
    try (java.util.jar.JarFile jar = new java.util.jar.JarFile(file.toFile())) {
      return jar.getManifest() != null
          && KATA.equals(jar.getManifest().getMainAttributes().getValue(MAKER));
    } catch (IOException notAJar) {
      return false;
    }
  }
}
