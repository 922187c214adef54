package coach.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or a folder, on the disk or in an archive. Nothing is read until it is asked for. */
public sealed interface Entry permits OnDisk, InArchive {
  String name();

  boolean isFolder();

  /** What a folder holds, in order of name. */
  List<Entry> children() throws IOException;

  /** A zip may lie about this, so reading has a limit of its own. */
  long size() throws IOException;

  InputStream open() throws IOException;

  /** What systems, editors and builds leave behind. */
  default boolean isLitter() {
    return name().matches("(?is)\\..*|~\\$.*|__MACOSX|node_modules|Thumbs\\.db|desktop\\.ini");
  }

  default boolean isJava() {
    return !isFolder() && name().matches("(?is).*\\.java(\\.txt)?");
  }

  default boolean isArchive() {
    return !isFolder() && name().matches("(?is).*\\.(zip|7z|tar|t?gz|t?bz2|t?xz)");
  }

  default boolean isNotebook() {
    return !isFolder() && name().matches("(?is).*\\.ipynb(\\.(txt|json))?");
  }

  /** A text that code may have been pasted into, such as the page of an LMS's text entry. */
  default boolean isDocument() {
    return !isFolder() && name().matches("(?is).*\\.(html?|md|markdown|txt)|[^.]+");
  }
}
