package coach.intake;

import coach.course.BadInput;
import coach.course.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Goes through one submission's folders and archives, in memory and within the {@link Limit}s. */
final class Unpacking {
  /**
   * Where a file or a folder is.
   *
   * @param path from the top of the submission
   * @param inProject from the folder that holds {@code exercises/}, or "" outside such a folder
   */
  record Spot(String path, String inProject, long order, int folders, int archives) {
    private Spot in(Entry child, boolean isProject) {
      String within = inProject.isEmpty() ? "" : inProject + "/" + child.name();
      return new Spot(
          (path.isEmpty() ? "" : path + "/") + child.name(),
          isProject ? child.name() : within,
          order,
          folders + 1,
          archives);
    }
  }

  interface Reader {
    void read(Entry file, Spot spot) throws IOException;

    /** Is told of each archive that is not a plain zip. */
    default void unpacked(String format, Spot spot) {}
  }

  private final Predicate<Spot> leaveOut;
  private final Reader reader;
  private final List<String> troubles = new ArrayList<>();
  private long files;
  private long statedBytes;
  private long unpackedBytes;

  private Unpacking(Predicate<Spot> leaveOut, Reader reader) {
    this.leaveOut = leaveOut;
    this.reader = reader;
  }

  /**
   * Shows the reader each file, and gives a sentence for each that could not be read.
   *
   * @throws BadInput as soon as a limit is passed
   */
  static List<String> walk(List<Upload> uploads, Predicate<Spot> leaveOut, Reader reader) {
    Unpacking walk = new Unpacking(leaveOut, reader);
    for (Upload each : uploads) {
      String path =
          each.name().isEmpty() && !each.entry().isFolder() ? each.entry().name() : each.name();
      walk.visit(each.entry(), new Spot(path, "", each.order(), 0, 0));
    }
    return walk.troubles;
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
      } else if (entry.isArchive()) {
        visitArchive(entry, spot);
      } else {
        reader.read(entry, spot);
        count(entry.size());
      }
    } catch (AccessDeniedException e) {
      troubles.add(name + " could not be read: permission is denied.");
    } catch (Unreadable e) {
      troubles.add(name + " could not be read: " + e.getMessage() + ".");
    } catch (IOException | IllegalArgumentException | UncheckedIOException e) {
      troubles.add(name + " could not be read: it is damaged.");
    }
  }

  private void visitFolder(Entry folder, Spot spot) throws IOException {
    List<Entry> children = folder.children();
    boolean isProject = children.stream().anyMatch(child -> child.name().equals("exercises"));
    for (Entry child : children) {
      Spot inner = spot.in(child, isProject);
      if (!child.isLitter() && !child.name().equals("target") && !leaveOut.test(inner)) {
        visit(child, inner);
      }
    }
  }

  private void visitArchive(Entry entry, Spot spot) throws IOException {
    Limit.ZIP_DEPTH.check(spot.archives() + 1L);
    byte[] packed = Limit.ZIP.read(entry);
    count(packed.length);
    Archive.Opened opened = new Archive(entry.name(), this::countUnpacked).open(packed);
    if (!opened.format().isEmpty()) {
      reader.unpacked(opened.format(), spot);
    }
    visitFolder(
        opened.top(), new Spot(spot.path(), "", spot.order(), spot.folders(), spot.archives() + 1));
  }

  private void count(long size) {
    Limit.UNPACKED.check(size);
    statedBytes += size;
    Limit.UNPACKED.check(statedBytes);
  }

  private void countUnpacked(long size) {
    unpackedBytes += size;
    Limit.UNPACKED.check(unpackedBytes);
  }
}
