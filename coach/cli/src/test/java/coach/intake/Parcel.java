package coach.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Stage;
import coach.source.Sources;
import coach.workspace.Disk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files to hand in, as a folder or as a zip. */
public final class Parcel {
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  public static Parcel of(String name, String text) {
    return new Parcel().and(name, text);
  }

  public static Parcel of(String name, byte[] bytes) {
    return new Parcel().and(name, bytes);
  }

  public Parcel and(String name, String text) {
    return and(name, text.getBytes(UTF_8));
  }

  public Parcel and(String name, byte[] bytes) {
    files.put(name, bytes);
    return this;
  }

  public Parcel and(String folder, Sources sources) {
    sources.files().forEach((file, text) -> and(folder + file, text));
    return this;
  }

  public byte[] zip() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public Path zipIn(Path folder) throws IOException {
    return Files.write(folder.resolve("download.zip"), zip());
  }

  public Path saveIn(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Disk.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  public Work read(Path folder, List<Stage> stages) throws IOException {
    return Work.read(List.of(Upload.at(saveIn(folder))), stages);
  }

  @Override
  public String toString() {
    return files.keySet().iterator().next();
  }
}
