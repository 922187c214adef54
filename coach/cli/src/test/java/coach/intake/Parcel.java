package coach.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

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

  public byte[] tar() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public byte[] tarGz() {
    return gzip(tar());
  }

  static byte[] gzip(byte[] plain) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public byte[] sevenZ() {
    SeekableInMemoryByteChannel bytes = new SeekableInMemoryByteChannel();
    try (SevenZOutputFile archive = new SevenZOutputFile(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        SevenZArchiveEntry entry = new SevenZArchiveEntry();
        entry.setName(file.getKey());
        archive.putArchiveEntry(entry);
        archive.write(file.getValue());
        archive.closeArchiveEntry();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.array();
  }

  /** As 7-Zip and Python write it: a short header, the data, and a mark at its end. */
  static byte[] lzmaZip(String name, String text) {
    byte[] plain = text.getBytes(UTF_8);
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    data.writeBytes(new byte[] {9, 4, 5, 0, 0x5d, 0, 0, 4, 0});
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      try (LZMAOutputStream lzma = new LZMAOutputStream(data, new LZMA2Options(0), true)) {
        lzma.write(plain);
      }
      CRC32 sum = new CRC32();
      sum.update(plain);
      ZipArchiveEntry entry = new ZipArchiveEntry(name);
      entry.setMethod(ZipMethod.LZMA.getCode());
      entry.setSize(plain.length);
      entry.setCompressedSize(data.size());
      entry.setCrc(sum.getValue());
      zip.addRawArchiveEntry(entry, new ByteArrayInputStream(data.toByteArray()));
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
    return Work.read(HandedIn.at(Trials.COURSE, saveIn(folder)), stages);
  }

  @Override
  public String toString() {
    return files.keySet().iterator().next();
  }
}
