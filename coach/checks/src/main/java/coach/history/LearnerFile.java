package coach.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.BadInput;
import coach.course.Disk;
import coach.course.SavedText;
import coach.course.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * A file as a command has read it. This is the only way to change a file of the learner's: what is
 * there goes to the history first, and a save that came in between is never overwritten.
 */
public final class LearnerFile {
  private final Path workspace;
  private final Path path;
  private final byte[] bytes;

  private LearnerFile(Path workspace, Path path) throws IOException {
    this.workspace = workspace;
    this.path = path;
    this.bytes = onDisk();
  }

  /** One that is missing reads as empty. */
  public static LearnerFile read(Path workspace, String fromTheTop) throws IOException {
    return new LearnerFile(workspace, workspace.resolve(fromTheTop));
  }

  private byte[] onDisk() throws IOException {
    return Files.isRegularFile(path) ? Files.readAllBytes(path) : new byte[0];
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public String text() {
    return SavedText.of(bytes).text();
  }

  /** Writes in the encoding that the file has, if that has all the letters. */
  public Optional<Path> replace(String text, String event) throws IOException {
    SavedText saved = SavedText.of(bytes);
    return replace(
        saved.charset().newEncoder().canEncode(text) ? saved.encode(text) : text.getBytes(UTF_8),
        event);
  }

  /**
   * Gives where the old content is kept, unless there was nothing to change.
   *
   * @param event the command, as in "reset fizz-buzz"
   * @throws BadInput if the file has changed since it was read
   */
  public Optional<Path> replace(byte[] fresh, String event) throws IOException {
    if (Arrays.equals(bytes, fresh) && Files.exists(path)) {
      return Optional.empty();
    }
    Path kept = keep(fresh, event);
    Disk.write(path, fresh);
    return Optional.of(kept);
  }

  public void delete(String event) throws IOException {
    keep(new byte[0], event);
    Files.delete(path);
  }

  private Path keep(byte[] fresh, String event) throws IOException {
    Path kept =
        new History(new Sources(Map.of()), workspace).keepReplaced(path, bytes, fresh, event);
    if (!Arrays.equals(bytes, onDisk())) {
      throw new BadInput(
          path.getFileName() + " was saved just now, so it was left as you saved it. Try again.");
    }
    return kept;
  }
}
