package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.result.Status;
import coach.result.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;

/**
 * Spares the checks that have passed before. A pass is remembered by a digest of all that it
 * depends on, so it can never be out of date, and forgetting it costs only time.
 */
public final class Progress {
  private static final String SKIPPED = " skipped";

  private final Path file;
  private final String program;
  private final Properties passes = new Properties();

  public Progress(Workspace workspace, int release) {
    file = workspace.own("passed");
    program = Runtime.version() + " " + release + " " + new File(Engine.classPath()).lastModified();
    try (InputStream in = Files.newInputStream(file)) {
      passes.load(in);
    } catch (IOException | IllegalArgumentException nothingToGoOn) {
      passes.clear();
    }
  }

  /** The stage's verdict as it stands. */
  public Verdict of(Stage stage, Verdicts judged) {
    String digest =
        UUID.nameUUIDFromBytes((program + judged.neededFor(stage)).getBytes(UTF_8)).toString();
    String known = passes.getProperty(stage.id(), "");
    if (known.startsWith(digest)) {
      return Verdict.of(stage, Status.PASSED).skipped(known.endsWith(SKIPPED));
    }
    Verdict verdict = judged.asItStands(stage);
    if (verdict.passed()) {
      passes.setProperty(stage.id(), digest + (verdict.skipped() ? SKIPPED : ""));
      save();
    }
    return verdict;
  }

  public Optional<Verdict> current(List<Stage> stages, Verdicts judged) {
    return Verdict.current(stages.stream().map(stage -> of(stage, judged)));
  }

  public void forget() {
    passes.clear();
  }

  private void save() {
    try {
      Disk.write(
          file, passes.entrySet().stream().map(pass -> pass + "\n").sorted().collect(joining()));
    } catch (IOException readOnly) {
      // They are still remembered until this program ends.
    }
  }
}
