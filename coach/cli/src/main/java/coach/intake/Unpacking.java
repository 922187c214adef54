package coach.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import coach.course.Text;
import coach.source.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Goes through one submission's folders and zips, in memory and within the {@link Limit}s. */
final class Unpacking {
  /** The parts of a whole project that are ours, or the build's, and not the student's. */
  private static final Pattern OURS =
      Pattern.compile(
          "(?s)(.*/)?(target|src/test|solutions/src|coach/(starters|second|checks|cli|sample-class))");

  private static final Pattern ZIP_ENTRY = Pattern.compile("PK\1\2");

  private final List<JavaFile> java = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private final List<String> troubles = new ArrayList<>();
  private long files;
  private long bytes;
  private long javaBytes;

  private record Spot(String path, long order, int folders, int zips) {
    Spot in(Entry child) {
      return new Spot((path.isEmpty() ? "" : path + "/") + child.name(), order, folders + 1, zips);
    }
  }

  /**
   * Reads all the Java files.
   *
   * @throws BadInput as soon as a limit is passed
   */
  Unpacking(List<Upload> uploads) {
    uploads.forEach(each -> visit(each.entry(), new Spot(each.name(), each.order(), 0, 0)));
  }

  List<JavaFile> java() {
    return java;
  }

  /** The paths of the files that are not Java. */
  List<String> others() {
    return others;
  }

  /** A sentence for each file that could not be read. */
  List<String> troubles() {
    return troubles;
  }

  private void visit(Entry entry, Spot spot) {
    Limit.FILES.check(++files);
    Limit.FOLDER_DEPTH.check(spot.folders());
    String name = Text.cut(spot.path().isEmpty() ? entry.name() : spot.path(), 120);
    try {
      if (entry instanceof OnDisk file && file.isLink()) {
        troubles.add(name + " is a link, and links are not followed.");
      } else if (entry.isFolder()) {
        visitFolder(entry, spot);
      } else if (entry.isZip()) {
        visitZip(entry, spot);
      } else if (entry.isJava()) {
        byte[] saved = Limit.JAVA_FILE.read(entry);
        javaBytes += saved.length;
        Limit.JAVA_IN_ALL.check(javaBytes);
        java.add(JavaFile.of(spot.path(), spot.order(), SavedText.of(saved).text()));
      } else {
        count(entry.size());
        others.add(name);
      }
    } catch (AccessDeniedException e) {
      troubles.add(name + " could not be read: permission is denied.");
    } catch (IOException | IllegalArgumentException | UncheckedIOException e) {
      String why = String.valueOf(e.getMessage());
      troubles.add(
          name + " could not be read: " + (why.startsWith("it ") ? why : "it is damaged") + ".");
    }
  }

  private void visitFolder(Entry folder, Spot spot) throws IOException {
    List<Entry> children = folder.children();
    boolean isProject = children.stream().anyMatch(child -> child.name().equals("exercises"));
    for (Entry child : children) {
      Spot inner = spot.in(child);
      boolean isOurs =
          OURS.matcher(inner.path()).matches()
              || (isProject && child.name().matches("solutions|coach|features"));
      if (!child.isLitter() && !isOurs) {
        visit(child, inner);
      }
    }
  }

  private void visitZip(Entry entry, Spot spot) throws IOException {
    Limit.ZIP_DEPTH.check(spot.zips() + 1L);
    byte[] packed = Limit.ZIP.read(entry);
    count(packed.length);
    // Counted first, because merely listing millions of entries would use up the memory.
    Limit.ZIP_ENTRIES.check(ZIP_ENTRY.matcher(new String(packed, ISO_8859_1)).results().count());
    try (ZipFile zip = InZip.read(new SeekableInMemoryByteChannel(packed))) {
      visitFolder(
          InZip.top(entry.name(), zip),
          new Spot(spot.path(), spot.order(), spot.folders(), spot.zips() + 1));
    }
  }

  private void count(long size) {
    Limit.UNPACKED.check(size);
    bytes += size;
    Limit.UNPACKED.check(bytes);
  }
}
