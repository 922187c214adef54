package coach.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.SavedText;
import coach.course.Text;
import coach.workspace.Packed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.PasswordRequiredException;

/**
 * Goes through one submission's folders and archives, within the {@link Limit}s. It reads what may
 * hold code, and passes over the rest.
 */
final class Unpacking {
  private static final int MOST_NAMED = 20;
  private static final int MOST_DOCUMENTS = 1000;

  /** No student's work is in these parts of a whole project, and we have no copy to compare. */
  private static final Pattern NOT_WORK =
      Pattern.compile("docs|README\\.md|CHANGELOG\\.md|coach/(?!starters).*|course/(?!testing).*");

  /** Where a file or a folder is, as in {@link HandedIn.Item}, and how deep. */
  private record Spot(String path, String inProject, long order, int folders, int archives) {
    Spot in(FileEntry child, boolean isProject) {
      String within = inProject.isEmpty() ? "" : inProject + "/" + child.name();
      return new Spot(
          (path.isEmpty() ? "" : path + "/") + child.name(),
          isProject ? child.name() : within,
          order,
          folders + 1,
          archives);
    }

    HandedIn.Item file(String text, String note) {
      return new HandedIn.Item(path, inProject, order, text, note);
    }
  }

  private final HandedIn found =
      new HandedIn(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  private final Map<Limit, Long> used = new EnumMap<>(Limit.class);
  private int documents;
  private long documentBytes;

  /** The course's own files, by their places in a project. There is none where a learner writes. */
  private final Bundle originals;

  private Unpacking(Course course) {
    originals =
        course.keep(Unpacking.class, Bundle.class, () -> Packed.frame().with(course.files()));
  }

  static HandedIn of(Course course, List<Upload> uploads) {
    Unpacking walk = new Unpacking(course);
    try {
      for (Upload each : uploads) {
        String path =
            each.name().isEmpty() && !each.entry().isFolder() ? each.entry().name() : each.name();
        walk.visit(each.entry(), new Spot(path, "", each.order(), 0, 0));
      }
    } catch (BadInput overTheLimit) {
      return HandedIn.unreadable(String.valueOf(overTheLimit.getMessage()));
    }
    return walk.found;
  }

  private void count(Limit limit, long more) {
    limit.check(used.merge(limit, more, Long::sum));
  }

  private void visit(FileEntry entry, Spot spot) {
    String name = Text.cut(spot.path().isEmpty() ? entry.name() : spot.path(), 120);
    try {
      if (entry instanceof DiskEntry file && file.isLink()) {
        add(found.troubles(), name + " is a link, and links are not followed.");
      } else if (entry.isFolder()) {
        visitFolder(entry, spot);
      } else if (FileKind.ARCHIVE.fits(entry.name())) {
        visitArchive(entry, spot);
      } else {
        visitFile(entry, spot);
      }
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      add(found.troubles(), name + " could not be read: " + why(e) + ".");
    }
  }

  private static String why(Exception e) {
    if (e instanceof AccessDeniedException) {
      return "permission is denied";
    } else if (e instanceof PasswordRequiredException) {
      return "it is locked with a password";
    }
    return e instanceof Unreadable ? String.valueOf(e.getMessage()) : "it is damaged";
  }

  private void visitFolder(FileEntry folder, Spot spot) throws IOException {
    Limit.FOLDER_DEPTH.check(spot.folders());
    List<FileEntry> children = folder.children();
    boolean isProject = children.stream().anyMatch(child -> child.name().equals("exercises"));
    for (FileEntry child : children) {
      Spot inner = spot.in(child, isProject);
      if (!child.isLitter()
          && !child.name().equals("target")
          && !NOT_WORK.matcher(inner.inProject()).matches()) {
        visit(child, inner);
      }
    }
  }

  private void visitArchive(FileEntry entry, Spot spot) throws IOException {
    count(Limit.FILES, 1);
    Limit.ZIP_DEPTH.check(spot.archives() + 1L);
    mustFit(entry.size(), FileKind.ARCHIVE);
    try (Archive archive = new Archive(size -> count(Limit.UNPACKED, size))) {
      FileEntry top = archive.open(entry);
      if (!archive.format().isEmpty()) {
        add(
            found.notes(),
            Text.cut(spot.path(), 120) + " was unpacked, as " + archive.format() + ".");
      }
      visitFolder(
          top, new Spot(spot.path(), "", spot.order(), spot.folders(), spot.archives() + 1));
    }
  }

  private void visitFile(FileEntry entry, Spot spot) throws IOException {
    FileKind kind = FileKind.of(entry.name());
    Optional<byte[]> original = originals.bytes(spot.inProject());
    // A long text beside the code is no reason to refuse the code.
    boolean hasRoom = documents < MOST_DOCUMENTS && documentBytes < Limit.TEXT_IN_ALL.most();
    if (!kind.isCode() && (entry.size() > kind.mostBytes() || !hasRoom)) {
      if (original.isEmpty()) {
        add(found.others(), spot.file("", ""));
      }
      return;
    }
    mustFit(entry.size(), kind);
    byte[] bytes;
    try (InputStream in = entry.open()) {
      bytes = in.readNBytes(kind.mostBytes() + 1);
    }
    mustFit(bytes.length, kind);
    if (kind.isCode()) {
      count(Limit.FILES, 1);
      count(Limit.TEXT_IN_ALL, bytes.length);
    } else {
      documents++;
      documentBytes += bytes.length;
    }
    if (original.filter(ours -> bare(ours).equals(bare(bytes))).isEmpty()) {
      SavedText read = kind == FileKind.JAVA ? JavaFile.decode(bytes) : SavedText.of(bytes);
      boolean isUsual = read.charset().name().matches("UTF.*|ISO.*|windows.*");
      found
          .texts()
          .add(
              spot.file(
                  read.text(),
                  isUsual
                      ? ""
                      : Text.cut(spot.path(), 120) + " was read as " + read.charset() + "."));
    }
  }

  private static void mustFit(long size, FileKind kind) throws Unreadable {
    if (size > kind.mostBytes()) {
      throw new Unreadable(
          ("it is over the limit of " + Text.number(kind.mostBytes()) + " bytes")
              + (kind == FileKind.NOTEBOOK ? ", so clear its outputs, and save it again" : ""));
    }
  }

  /** Without what does not tell two copies apart: the kind of line end, and a starter's lines. */
  private static String bare(byte[] text) {
    return Course.STARTER_LINE
        .matcher(new String(text, ISO_8859_1).replace("\r", ""))
        .replaceAll("");
  }

  private static <T> void add(List<T> few, T one) {
    if (few.size() < MOST_NAMED) {
      few.add(one);
    }
  }
}
