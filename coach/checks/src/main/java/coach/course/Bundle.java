package coach.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Files in memory, by their paths from the top of a course's folder. */
public final class Bundle {
  public static final Bundle EMPTY = new Bundle(Map.of());

  private final NavigableMap<String, byte[]> files;

  public Bundle(Map<String, byte[]> files) {
    this.files = Collections.unmodifiableNavigableMap(new TreeMap<>(files));
  }

  /** The files that are at these paths or under them, but for those that editors leave there. */
  public static Bundle read(Path folder, List<String> paths) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (String path : paths) {
      Path place = folder.resolve(path);
      if (Files.isRegularFile(place)) {
        files.put(path, Files.readAllBytes(place));
      }
      for (String name :
          Files.isDirectory(place) ? Resources.filesUnder(place) : List.<String>of()) {
        if (!name.matches("(.*/)?(\\.(?!gitignore$)|#).*|.*~")) {
          files.put(path + "/" + name, Files.readAllBytes(place.resolve(name)));
        }
      }
    }
    return new Bundle(files);
  }

  public static Bundle ofTexts(Map<String, String> texts) {
    Map<String, byte[]> files = new HashMap<>();
    texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    return new Bundle(files);
  }

  public Map<String, byte[]> files() {
    return files;
  }

  public boolean has(String name) {
    return files.containsKey(name);
  }

  public Optional<byte[]> bytes(String name) {
    return Optional.ofNullable(files.get(name));
  }

  public Optional<String> text(String name) {
    return bytes(name).map(bytes -> new String(bytes, UTF_8).replace("\r\n", "\n"));
  }

  /** Those whose paths begin so, without that beginning. */
  public Bundle under(String start) {
    Map<String, byte[]> some = new HashMap<>();
    files
        .subMap(start, start + Character.MAX_VALUE)
        .forEach((name, bytes) -> some.put(name.substring(start.length()), bytes));
    return new Bundle(some);
  }

  /** The same files, with this before each path. */
  public Bundle in(String start) {
    Map<String, byte[]> moved = new HashMap<>();
    files.forEach((name, bytes) -> moved.put(start + name, bytes));
    return new Bundle(moved);
  }

  public Bundle where(Predicate<String> keep) {
    Map<String, byte[]> kept = new HashMap<>(files);
    kept.keySet().removeIf(keep.negate());
    return new Bundle(kept);
  }

  /** Where both have a file, the other's is taken. */
  public Bundle with(Bundle other) {
    Map<String, byte[]> both = new HashMap<>(files);
    both.putAll(other.files);
    return new Bundle(both);
  }

  public Bundle with(String name, String text) {
    return with(ofTexts(Map.of(name, text)));
  }

  /** The Java files. */
  public Sources sources() {
    Map<String, String> texts = new HashMap<>();
    files.keySet().stream()
        .filter(name -> name.endsWith(".java"))
        .forEach(name -> texts.put(name, text(name).orElseThrow()));
    return new Sources(texts);
  }

  public void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Disk.write(folder.resolve(file.getKey()), file.getValue());
    }
  }

  /** As one file, which is the same each time, and which nothing takes for an archive to open. */
  public byte[] packed() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater bare = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, bare)))) {
      sendTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      bare.end();
    }
    return bytes.toByteArray();
  }

  public void sendTo(DataOutputStream out) throws IOException {
    out.writeInt(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      out.writeUTF(file.getKey());
      out.writeInt(file.getValue().length);
      out.write(file.getValue());
    }
  }

  public static Bundle readFrom(DataInputStream in) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(in.readUTF(), in.readNBytes(Math.max(0, in.readInt())));
    }
    return new Bundle(files);
  }

  public static Bundle unpacked(byte[] packed) throws IOException {
    Inflater bare = new Inflater(true);
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new InflaterInputStream(new ByteArrayInputStream(packed), bare, 1 << 16)))) {
      return readFrom(in);
    } finally {
      bare.end();
    }
  }
}
