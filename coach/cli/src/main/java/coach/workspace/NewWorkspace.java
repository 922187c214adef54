package coach.workspace;

import coach.course.BadInput;
import coach.course.Resources;
import coach.course.Stage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Writes a fresh workspace out of this program's own jar. It has the project's layout and POMs, but
 * the coach is there as class files, so that it holds none of the coach's sources.
 */
public record NewWorkspace(Path root, boolean withAnswers) {
  private static final String ANSWERS = "(solutions|coach/second)/.*|notebooks/.*\\.ipynb";

  public void write() throws IOException {
    if (Files.exists(root) && !isEmptyFolder()) {
      throw new BadInput(
          root + " is not an empty folder, so nothing was written: choose a new name.");
    }
    copy("workspace", "", name -> withAnswers || !name.matches(ANSWERS));
    copy("workspace/coach/starters", Stage.SOURCE_ROOT, name -> true);
    copy("course/features", "features/", name -> true);
    copy("course/stages", "coach/stages/", name -> true);
    copy("coach", "coach/checks/src/main/resources/coach/", name -> true);
    Disk.write(root.resolve("notebooks/workbook.ipynb"), Workbook.json());
    Disk.write(root.resolve("README.md"), Resources.text("coach/workspace/README.md"));
    if (!root.resolve("kata").toFile().setExecutable(true, false) && File.separatorChar == '/') {
      throw new BadInput(
          "The workspace is written, but this drive cannot run scripts: start it with sh kata.");
    }
  }

  private boolean isEmptyFolder() throws IOException {
    if (!Files.isDirectory(root)) {
      return false;
    }
    try (Stream<Path> entries = Files.list(root)) {
      return entries.findAny().isEmpty();
    }
  }

  private void copy(String folder, String to, Predicate<String> wanted) throws IOException {
    for (String name : Resources.list(folder)) {
      if (wanted.test(name)) {
        Disk.write(root.resolve(to + name), Resources.bytes(folder + "/" + name).orElseThrow());
      }
    }
  }
}
