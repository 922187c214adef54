package coach.workspace;

import coach.course.Disk;
import coach.course.Stage;
import coach.course.Text;
import coach.result.Verdict;
import coach.screen.Message;
import coach.screen.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a stage's hints one more at a time, and remembers how many were seen. */
public record Hints(Workspace workspace) {
  /**
   * The stage's own, each headed "Hint 1 of 3"; and last, if one is known, the edit that mends it.
   */
  public static List<String> all(Verdict verdict) {
    List<String> hints = verdict.stage().hints();
    Stream<String> written =
        IntStream.range(0, hints.size())
            .mapToObj(
                i ->
                    "Hint "
                        + (i + 1)
                        + " of "
                        + hints.size()
                        + "\n"
                        + Text.prefix("  ", hints.get(i)));
    Stream<String> edit =
        Stream.ofNullable(verdict.failure() == null ? null : verdict.failure().edit())
            .map(
                change ->
                    "One last hint, which is the fix itself\n"
                        + Text.prefix("  ", Message.edit(change)));
    return Stream.concat(written, edit).toList();
  }

  public static String none(Stage stage) {
    return "This stage has no hints. It may help to read the lesson again:\n  "
        + stage.lessonToRead();
  }

  /** Of the stage's own. The edit is never counted, so it is shown only when it is asked for. */
  public int seen(Stage stage) {
    try {
      return Math.max(
          0,
          Math.min(stage.hints().size(), Byte.parseByte(Files.readString(fileOf(stage)).strip())));
    } catch (IOException | NumberFormatException noneYet) {
      return 0;
    }
  }

  /** Tells whether that could be remembered. */
  public boolean markSeen(Stage stage, int count) {
    try {
      Disk.write(
          fileOf(stage), Math.max(seen(stage), Math.min(count, stage.hints().size())) + "\n");
      return true;
    } catch (IOException readOnly) {
      return false;
    }
  }

  /** Words to follow the first trace that a learner sees; and from then on, "". */
  public String offerTheDebugger(Stage stage) {
    Path offered = workspace.own("debugger-offered");
    try {
      if (!Files.exists(offered)) {
        Disk.write(offered, "");
        return "\n\nA debugger lets you go through this run yourself, a line at a time.\nFor a short lesson, and this input as a test:  "
            + Screen.KATA
            + " debug "
            + stage.number();
      }
    } catch (IOException readOnly) {
      // Nor could the test be written.
    }
    return "";
  }

  private Path fileOf(Stage stage) {
    return workspace.own("hints").resolve(stage.id());
  }
}
