package coach.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import coach.course.BadInput;
import coach.intake.Download;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * The folder that a class's results go to. They are written to a hidden draft, and take the place
 * of an earlier run's only when they are whole. A file that a person added or changed is never
 * lost.
 */
public final class ResultsFolder implements Closeable {
  private static final String DRAFT = ".kata-draft";
  private static final String SCRATCH = "scratch/";
  private static final String LITTER =
      "\\.kata-(results|draft\\d+/.*)|(.*/)?(\\.DS_Store|Thumbs\\.db)";

  private final Path folder;
  private final boolean isNew;
  private final Path draft;
  private boolean closed;

  /** Writes a file that is too large to hold in memory. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public ResultsFolder(Path folder) throws IOException {
    isNew = !Files.exists(folder);
    if (!isNew && !Files.isDirectory(folder)) {
      throw new BadInput(folder + " is a file, and --out must name a folder.");
    }
    this.folder = Files.createDirectories(folder).toRealPath();
    mustHoldOnlyOurs();
    draft = Files.createTempDirectory(this.folder, DRAFT);
  }

  private void mustHoldOnlyOurs() throws IOException {
    Path mark = folder.resolve(Download.RESULTS_MARK);
    Set<String> ours = Files.exists(mark) ? Set.copyOf(Files.readAllLines(mark)) : Set.of();
    for (Path file : filesUnder(folder)) {
      if (!nameOf(folder, file).matches(LITTER)
          && !(Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
              && ours.contains(fingerprint(folder, file)))) {
        throw new BadInput(
            file
                + " is not as kata grade wrote it, so nothing was replaced: move it, or choose another --out.");
      }
    }
  }

  private static List<Path> filesUnder(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
          .sorted()
          .toList();
    }
  }

  /** As in a URI, which spells a name the same in every locale. */
  private static String nameOf(Path root, Path file) {
    return root.toUri().relativize(file.toUri()).toASCIIString();
  }

  private static String fingerprint(Path root, Path file) throws IOException {
    try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
      in.transferTo(OutputStream.nullOutputStream());
      return Long.toHexString(in.getChecksum().getValue()) + " " + nameOf(root, file);
    }
  }

  public void write(String file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Adds to the file, if it is there. */
  synchronized void write(String file, Content content) throws IOException {
    mustBeOpen();
    Path path = draft.resolve(file);
    if (!Files.isDirectory(requireNonNull(path.getParent()))) {
      Files.createDirectories(path.getParent());
    }
    try (OutputStream out =
        new BufferedOutputStream(
            Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
      content.writeTo(out);
    }
  }

  /** Keeps text out of memory until {@link #recall} wants it. It is no part of the results. */
  void keep(String name, byte[] bytes) throws IOException {
    write(SCRATCH + name, out -> out.write(bytes));
  }

  /** Takes a file over from the earlier results, and says whether they have it. */
  public boolean carryOver(String file) throws IOException {
    boolean exists = Files.isRegularFile(folder.resolve(file));
    if (exists) {
      write(file, out -> Files.copy(folder.resolve(file), out));
    }
    return exists;
  }

  void recall(String name, OutputStream out) throws IOException {
    if (Files.exists(draft.resolve(SCRATCH + name))) {
      Files.copy(draft.resolve(SCRATCH + name), out);
    }
  }

  /**
   * Puts the draft in the place of what was there. If that is to be kept, it is copied to a folder
   * beside this one first, which is returned.
   */
  public synchronized Optional<Path> commit(boolean keepsEarlier) throws IOException {
    mustBeOpen();
    mustHoldOnlyOurs();
    delete(draft.resolve(SCRATCH));
    List<String> fingerprints = new ArrayList<>();
    for (Path file : filesUnder(draft)) {
      fingerprints.add(fingerprint(draft, file));
    }
    Optional<Path> aside = keepsEarlier ? Optional.of(copyAside()) : Optional.empty();
    for (Path old : list(folder)) {
      if (!old.equals(draft) && !old.endsWith(Download.RESULTS_MARK)) {
        delete(old);
      }
    }
    Files.write(folder.resolve(Download.RESULTS_MARK), fingerprints);
    for (Path fresh : list(draft)) {
      Files.move(fresh, folder.resolve(draft.relativize(fresh)));
    }
    return aside;
  }

  private Path copyAside() throws IOException {
    Path aside = folder.resolveSibling(folder.getFileName() + "-earlier");
    for (int n = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); n++) {
      aside = folder.resolveSibling(folder.getFileName() + "-earlier-" + n);
    }
    for (Path file : filesUnder(folder)) {
      if (!nameOf(folder, file).startsWith(DRAFT)) {
        Path copy = aside.resolve(folder.relativize(file));
        Files.createDirectories(requireNonNull(copy.getParent()));
        Files.copy(file, copy);
      }
    }
    return aside;
  }

  private void mustBeOpen() {
    if (closed) {
      throw new BadInput("Grading was interrupted, and nothing was written.");
    } else if (!Files.isDirectory(draft)) {
      throw new BadInput("Another run has written to " + folder + ", so this one wrote nothing.");
    }
  }

  /** Drops what was not committed. Another thread may call it, when the program is interrupted. */
  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      delete(draft);
      if (isNew && list(folder).isEmpty()) {
        Files.delete(folder);
      }
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.toList();
    }
  }

  private static void delete(Path path) throws IOException {
    for (Path child :
        Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) ? list(path) : List.<Path>of()) {
      delete(child);
    }
    Files.deleteIfExists(path);
  }
}
