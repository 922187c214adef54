package coach.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * A part of a zip. Its name is only ever shown, and nothing is written by it.
 *
 * @param inside the zip's entries at or below this one, each with the rest of its path
 */
record InZip(String name, ZipFile zip, List<Inside> inside) implements Entry {
  record Inside(List<String> path, ZipArchiveEntry entry) {}

  /** Names come as single bytes, unless the zip says that they are UTF-8. */
  static ZipFile read(SeekableByteChannel bytes) throws IOException {
    return ZipFile.builder().setSeekableByteChannel(bytes).setCharset(ISO_8859_1).get();
  }

  static InZip top(String name, ZipFile zip) {
    return new InZip(
        name,
        zip,
        Collections.list(zip.getEntries()).stream()
            .map(entry -> new Inside(pathOf(entry), entry))
            .toList());
  }

  /** A Mac writes UTF-8 without saying so, and Windows its old code page, with backslashes. */
  private static List<String> pathOf(ZipArchiveEntry entry) {
    String name = entry.getName();
    if (entry.getNameSource() == ZipArchiveEntry.NameSource.NAME) {
      String utf8 = new String(entry.getRawName(), UTF_8);
      name =
          utf8.contains("\uFFFD")
              ? new String(entry.getRawName(), Charset.forName("IBM437"))
              : utf8;
    }
    return Stream.of(name.split("[/\\\\]")).filter(part -> !part.matches("\\.{0,2}")).toList();
  }

  @Override
  public boolean isFolder() {
    return inside.isEmpty()
        || inside.stream().anyMatch(each -> !each.path().isEmpty() || each.entry().isDirectory());
  }

  @Override
  public List<Entry> children() {
    Map<String, List<Inside>> byName = new TreeMap<>();
    for (Inside each : inside) {
      List<String> path = each.path();
      if (!path.isEmpty()) {
        byName
            .computeIfAbsent(path.get(0), first -> new ArrayList<>())
            .add(new Inside(path.subList(1, path.size()), each.entry()));
      }
    }
    return byName.entrySet().stream()
        .flatMap(child -> apart(new InZip(child.getKey(), zip, child.getValue())))
        .toList();
  }

  /** A zip can hold two files of one name. */
  private Stream<Entry> apart(InZip child) {
    return child.isFolder()
        ? Stream.of(child)
        : child.inside.stream().map(each -> new InZip(child.name, zip, List.of(each)));
  }

  @Override
  public long size() {
    return Math.max(0, inside.get(0).entry().getSize());
  }

  @Override
  public InputStream open() throws IOException {
    ZipArchiveEntry entry = inside.get(0).entry();
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it is locked with a password");
    }
    return zip.getInputStream(entry);
  }
}
