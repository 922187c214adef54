package coach.bench;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.history.History;
import coach.proof.Run;
import coach.proof.Trials;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Verdict;
import coach.source.Swap;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** From a save to the verdict of {@code kata watch}, for a learner who goes through two tracks. */
final class WatchBenchmark {
  private final Benchmark benchmark;

  WatchBenchmark(Benchmark benchmark) {
    this.benchmark = benchmark;
  }

  void run() throws IOException, InterruptedException {
    Run.save(COURSE.starters(), benchmark.project());
    try (Watching watch = new Watching(benchmark.project())) {
      timeSaves(watch);
      saveOften(watch);
    }
    timeTheHistory();
    time("list", true);
    time("hint", false);
    time("hint", true);
  }

  /** All that it does before a verdict, at its slowest: a stage that has passed now fails. */
  private void timeTheHistory() throws IOException {
    History history = new History(COURSE, benchmark.project());
    Verdict failed = Verdict.of(COURSE.find("won"), Status.FAILED).with(Failure.note("Wrong."));
    List<Double> seconds = new ArrayList<>();
    for (int count = 0; count < 200; count++) {
      Sources sources = Trials.body("won", "return Optional.of(new int[] {" + count + "});");
      long start = System.nanoTime();
      history.keep(sources);
      assertThat(history.record(failed, sources).isRestorable()).isTrue();
      seconds.add(Benchmark.since(start));
    }
    benchmark.report("Watch, what the history adds to a save", seconds);
  }

  /** Stages 1 to 29 are known to pass, and stage 30 fails. */
  private void time(String command, boolean isNew) throws IOException {
    List<Double> seconds = new ArrayList<>();
    for (int run = 0; run < 3; run++) {
      Path passed = new Workspace(COURSE, benchmark.project()).own("passed");
      if (isNew) {
        Files.write(
            passed,
            Files.readAllLines(passed).stream().filter(line -> !line.contains("=open")).toList());
      }
      // The first hint each time: the fourth would search for an edit.
      Files.deleteIfExists(passed.resolveSibling("hints/legal-positions"));
      long start = System.nanoTime();
      assertThat(Run.typing("", benchmark.project(), "sh", "kata", command).err()).isEmpty();
      seconds.add(Benchmark.since(start));
    }
    benchmark.report(
        "kata " + command + (isNew ? ", on a failure that is new" : ", on one that kata has shown"),
        seconds);
  }

  /** The wrong answer throws on every input, which is the slowest way to be wrong. */
  private void timeSaves(Watching watch) throws IOException, InterruptedException {
    List<Double> wrong = new ArrayList<>();
    List<Double> right = new ArrayList<>();
    Sources sources = COURSE.starters();
    for (Stage stage : COURSE.stages().subList(0, 29)) {
      Sources attempt = Swap.of(sources, Trials.begun(COURSE.starters(), stage), List.of(stage));
      wrong.add(watch.readAndSave(attempt, stage.file(), "  expected", "  your code"));
      sources = Swap.of(sources, COURSE.second(), List.of(stage));
      right.add(watch.readAndSave(sources, stage.file(), stage.title() + " passes"));
    }
    benchmark.report("Watch, a wrong answer", wrong);
    benchmark.report("Watch, a right answer", right);
    List<Double> all = Stream.concat(wrong.stream(), right.stream()).toList();
    benchmark.report("Watch, either", all);
    int slowest = all.indexOf(Collections.max(all));
    benchmark.report(
        "Watch, the slowest (" + COURSE.stages().get(slowest % wrong.size()).id() + ")",
        List.of(all.get(slowest)));
  }

  private void saveOften(Watching watch) throws IOException, InterruptedException {
    Stage stage = COURSE.find("legal-positions");
    List<Long> memory = new ArrayList<>();
    for (int count = 1; count <= 1000; count++) {
      String body = "return List.of(new Position(" + count + ", 0));";
      watch.save(Trials.body(stage.id(), body), stage.file(), "(" + count + ", 0)]");
      if (count % 250 == 0) {
        memory.add(watch.megabytes());
      }
    }
    System.out.println("  Watch, MB in use after each 250 of 1,000 saves: " + memory);
  }
}
