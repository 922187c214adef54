package coach.intake;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * All of an attempt that can bear on a mark, unpacked and read as text. It is plain data, so that a
 * results folder can keep it.
 *
 * @param texts the files that may hold code
 * @param others the first few of the other files, without their text
 * @param notes what was done to read it
 * @param troubles a sentence for each thing that could not be read
 */
public record HandedIn(
    List<Item> texts, List<Item> others, List<String> notes, List<String> troubles) {
  /**
   * One file.
   *
   * @param path from the top of the submission
   * @param inProject from the folder that holds {@code exercises/}, or "" outside such a folder
   * @param order higher for a later upload, where the download tells it
   * @param note what was done to read it, or ""
   */
  public record Item(String path, String inProject, long order, String text, String note) {
    boolean is(FileKind kind) {
      return kind.fits(path);
    }

    /** Whether it is below a place that fits one of these. */
    boolean isUnder(Pattern anywhere, Pattern inAProject) {
      return anywhere.matcher(path).find() || inAProject.matcher(inProject).lookingAt();
    }

    private boolean isAt(String typed) {
      return Author.exact(path).equals(Author.exact(typed.replace('\\', '/')));
    }

    String shortPath() {
      return Text.cut(path, 120);
    }
  }

  /** One submission by itself: a folder, an archive or a file. */
  public static HandedIn at(Course course, Path path) throws IOException {
    FileEntry entry = DiskEntry.chosen(path);
    return Unpacking.of(
        course, List.of(new Upload(entry.isFolder() ? "" : entry.name(), entry, 0)));
  }

  public static HandedIn unreadable(String why) {
    return new HandedIn(List.of(), List.of(), List.of(), List.of(why));
  }

  /** Files that are already in their places. */
  public static HandedIn of(Sources sources, long order) {
    return new HandedIn(
        sources.files().entrySet().stream()
            .map(
                file ->
                    new Item(
                        Stage.path(file.getKey()),
                        Stage.path(file.getKey()),
                        order,
                        file.getValue(),
                        ""))
            .toList(),
        List.of(),
        List.of(),
        List.of());
  }

  /** The files of several, as if they had come together. */
  public static HandedIn ofAll(List<HandedIn> parts) {
    return new HandedIn(
        all(parts, HandedIn::texts),
        all(parts, HandedIn::others),
        all(parts, HandedIn::notes),
        all(parts, HandedIn::troubles));
  }

  private static <T> List<T> all(List<HandedIn> parts, Function<HandedIn, List<T>> list) {
    return parts.stream().map(list).flatMap(List::stream).distinct().toList();
  }

  public boolean has(String path) {
    return texts.stream().anyMatch(file -> file.isAt(path));
  }

  /** The files at these paths go before any rival, as if they had been uploaded last. */
  public HandedIn preferring(List<String> paths) {
    return new HandedIn(
        texts.stream()
            .map(
                file ->
                    paths.stream().anyMatch(file::isAt)
                        ? new Item(file.path, file.inProject, Long.MAX_VALUE, file.text, file.note)
                        : file)
            .toList(),
        others,
        notes,
        troubles);
  }
}
