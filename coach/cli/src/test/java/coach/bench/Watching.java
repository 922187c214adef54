package coach.bench;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Disk;
import coach.course.Sources;
import coach.proof.Trials;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A {@code kata watch} that is running, and the time that it takes to answer a save. */
final class Watching implements AutoCloseable {
  /** No one saves again as soon as they have seen a verdict. */
  private static final long READING_MILLIS = 2500;

  private final Workspace workspace;
  private final Process process;
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

  Watching(Path project, String... options) throws IOException, InterruptedException {
    workspace = new Workspace(Trials.COURSE, project);
    process =
        new ProcessBuilder(
                Stream.concat(Stream.of("sh", "kata", "watch"), Stream.of(options)).toList())
            .directory(project.toFile())
            .start();
    new Thread(() -> process.inputReader().lines().forEach(lines::add)).start();
    await("Stage ");
  }

  /** The same as {@link #save}, after a pause. */
  double readAndSave(Sources sources, String file, String... expected)
      throws IOException, InterruptedException {
    Thread.sleep(READING_MILLIS);
    return save(sources, file, expected);
  }

  /** Gives the seconds until a line has one of these texts. */
  double save(Sources sources, String file, String... expected)
      throws IOException, InterruptedException {
    lines.clear();
    long start = System.nanoTime();
    Disk.write(workspace.file(file), sources.text(file).orElseThrow());
    await(expected);
    return Benchmark.since(start);
  }

  private void await(String... expected) throws InterruptedException {
    String line;
    do {
      line = lines.poll(60, TimeUnit.SECONDS);
      assertThat(line).as("a line with " + List.of(expected)).isNotNull();
    } while (List.of(expected).stream().noneMatch(line::contains));
  }

  long megabytes() {
    return Benchmark.megabytes(process);
  }

  @Override
  public void close() {
    process.toHandle().destroy();
  }
}
