package coach.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import coach.intake.InArchive.Packed;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.tukaani.xz.XZInputStream;

/**
 * Opens an archive in memory. It is known by its first bytes, since its name may be wrong.
 *
 * @param unpacked is told of all bytes that have to be unpacked just to list the archive
 */
record Archive(String name, LongConsumer unpacked) {
  /** Enough for the strongest setting of 7-Zip and of xz. */
  static final int MOST_MEMORY_IN_KIB = 128 * 1024;

  private static final Pattern ZIP_ENTRY = Pattern.compile("PK\1\2");

  /** The format is "" for a plain zip. */
  record Opened(Entry top, String format) {}

  Opened open(byte[] bytes) throws IOException {
    String start = new String(bytes, 0, Math.min(bytes.length, 512), ISO_8859_1);
    InputStream in = new ByteArrayInputStream(bytes);
    if (start.startsWith("Rar!")) {
      throw new Unreadable("it is really a .rar, which is not opened");
    } else if (start.startsWith("7z\u00bc")) {
      return new Opened(sevenZ(bytes), "7z");
    } else if (start.startsWith("\u001f\u008b")) {
      return new Opened(tarOrOneFile(new GZIPInputStream(in)), "gzip");
    } else if (start.startsWith("BZh")) {
      return new Opened(tarOrOneFile(new BZip2CompressorInputStream(in, true)), "bzip2");
    } else if (start.startsWith("\u00fd7zXZ")) {
      return new Opened(tarOrOneFile(new XZInputStream(in, MOST_MEMORY_IN_KIB)), "xz");
    } else if (start.startsWith("ustar", 257)) {
      return new Opened(tarOrOneFile(in), "tar");
    }
    // Counted first, because merely listing millions of entries would use up the memory.
    Limit.ZIP_ENTRIES.check(ZIP_ENTRY.matcher(new String(bytes, ISO_8859_1)).results().count());
    ZipFile zip = InZip.read(new SeekableInMemoryByteChannel(bytes));
    boolean hasLzma = zip.stream().anyMatch(each -> each.getMethod() == ZipMethod.LZMA.getCode());
    return new Opened(InZip.top(name, zip), hasLzma ? "a zip with LZMA" : "");
  }

  private Entry tarOrOneFile(InputStream unpacking) throws IOException {
    List<Packed> files = new ArrayList<>();
    try (InputStream in = new BufferedInputStream(new Counted(unpacking, unpacked))) {
      in.mark(512);
      boolean isTar = new String(in.readNBytes(512), ISO_8859_1).startsWith("ustar", 257);
      in.reset();
      if (!isTar) {
        return new InArchive(name, List.of(file(name.replaceFirst("\\.\\w+$", ""), in)));
      }
      TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
      int entries = 0;
      for (TarArchiveEntry each = tar.getNextEntry(); each != null; each = tar.getNextEntry()) {
        Limit.ZIP_ENTRIES.check(++entries);
        if (each.isSymbolicLink() || each.isLink() || each.isSparse()) {
          files.add(new Packed(Packed.pathOf(each.getName()), false, 0, Archive::notAFile));
        } else if (!each.isDirectory()) {
          files.add(file(each.getName(), tar));
        }
      }
    }
    return new InArchive(name, files);
  }

  private Entry sevenZ(byte[] bytes) throws IOException {
    List<Packed> files = new ArrayList<>();
    try (SevenZFile archive =
        SevenZFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
            .setMaxMemoryLimitKiB(MOST_MEMORY_IN_KIB)
            .setDefaultName(name)
            .setUseDefaultNameForUnnamedEntries(true)
            .get()) {
      int entries = 0;
      for (SevenZArchiveEntry each = archive.getNextEntry();
          each != null;
          each = archive.getNextEntry()) {
        Limit.ZIP_ENTRIES.check(++entries);
        if (!each.isDirectory()) {
          files.add(file(each.getName(), new Counted(archive.getInputStream(each), unpacked)));
        }
      }
    } catch (PasswordRequiredException e) {
      throw new Unreadable("it is locked with a password");
    }
    return new InArchive(name, files);
  }

  /** These archives can be read only from end to end, so what may be needed is kept on the way. */
  private static Packed file(String path, InputStream in) throws IOException {
    List<String> parts = Packed.pathOf(path);
    Entry kind = new InArchive(path, List.of(new Packed(List.of(), false, 0, Archive::notAFile)));
    int wanted = Limit.JAVA_FILE.most();
    if (kind.isArchive() || kind.isNotebook()) {
      wanted = (kind.isArchive() ? Limit.ZIP : Limit.NOTEBOOK).most();
    }
    byte[] kept = in.readNBytes(wanted);
    long rest = in.transferTo(OutputStream.nullOutputStream());
    return rest == 0
        ? new Packed(parts, false, kept.length, () -> new ByteArrayInputStream(kept))
        : new Packed(parts, false, kept.length + rest, Archive::notAFile);
  }

  private static InputStream notAFile() throws IOException {
    throw new Unreadable("it is not an ordinary file");
  }

  private static final class Counted extends InputStream {
    private final InputStream in;
    private final LongConsumer count;

    Counted(InputStream in, LongConsumer count) {
      this.in = in;
      this.count = count;
    }

    @Override
    public int read() throws IOException {
      count.accept(1);
      return in.read();
    }

    @Override
    public int read(byte[] buffer, int from, int most) throws IOException {
      int read = in.read(buffer, from, most);
      count.accept(Math.max(0, read));
      return read;
    }
  }
}
