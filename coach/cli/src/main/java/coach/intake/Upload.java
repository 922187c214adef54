package coach.intake;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A file or a folder that a student handed in.
 *
 * @param name its name without what an LMS has added, or "" for a folder that is the submission
 * @param order higher for a later upload, where the download tells it
 */
public record Upload(String name, Entry entry, long order) {
  /** One submission by itself: a folder, a zip or a Java file. */
  public static Upload at(Path path) throws IOException {
    Entry entry = OnDisk.chosen(path);
    return new Upload(entry.isFolder() ? "" : entry.name(), entry, 0);
  }
}
