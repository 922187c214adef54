package coach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.engine.Engine;
import coach.screen.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** What Gradescope needs to grade an assignment: two scripts, its file, and this very program. */
public record AutograderZip(Assignment assignment, int release) {
  private static final int SCRIPT = 0100755;
  private static final int PLAIN = 0100644;

  /** Whether this file is one that an earlier run wrote, and so may be replaced. */
  public static boolean isOne(Path file) {
    try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile())) {
      return zip.getEntry("run_autograder") != null && zip.getEntry("kata.jar") != null;
    } catch (IOException notAZip) {
      return false;
    }
  }

  public byte[] bytes() throws IOException {
    Path jar = Path.of(Engine.classPath());
    if (!Files.isRegularFile(jar)) {
      throw new BadInput(
          "The autograder is made from kata.jar, so run this with " + Screen.KATA + ".");
    }
    // Ubuntu packs only the releases with long-term support.
    Map<String, Object> values =
        Map.of("jdk", release <= 17 ? 17 : release <= 21 ? 21 : 25, "release", release);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      for (String script : List.of("setup.sh", "run_autograder")) {
        add(
            zip,
            script,
            SCRIPT,
            Template.named("gradescope/" + script).fill(values).getBytes(UTF_8));
      }
      add(zip, Assignment.FILE, PLAIN, assignment.yaml().getBytes(UTF_8));
      add(zip, "kata.jar", PLAIN, Files.readAllBytes(jar));
    }
    return bytes.toByteArray();
  }

  private static void add(ZipArchiveOutputStream zip, String name, int mode, byte[] bytes)
      throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setUnixMode(mode);
    zip.putArchiveEntry(entry);
    zip.write(bytes);
    zip.closeArchiveEntry();
  }
}
