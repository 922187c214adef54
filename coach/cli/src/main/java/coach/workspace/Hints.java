package coach.workspace;

import coach.course.Stage;
import coach.course.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a stage's hints one more at a time, and remembers how many were seen. */
public record Hints(Workspace workspace) {
  /** The hints seen so far, and then the next one. Each is headed "Hint 1 of 3". */
  public List<String> next(Stage stage) {
    Path file = workspace.own("hints").resolve(stage.id());
    int count = Math.min(stage.hints().size(), seen(file) + 1);
    try {
      Disk.write(file, count + "\n");
    } catch (IOException cannotRemember) {
      count = stage.hints().size();
    }
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                "Hint "
                    + (i + 1)
                    + " of "
                    + stage.hints().size()
                    + "\n"
                    + Text.prefix("  ", stage.hints().get(i)))
        .toList();
  }

  private static int seen(Path file) {
    try {
      return Math.max(0, Byte.parseByte(Files.readString(file).strip()));
    } catch (IOException | NumberFormatException noneYet) {
      return 0;
    }
  }
}
