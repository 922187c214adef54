package coach.bench;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.proof.Run;
import coach.proof.Trials;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** From an edit to the verdict of {@code mvn test -pl exercises}. */
record MavenBenchmark(Benchmark benchmark) {
  void run() throws IOException {
    time("Maven, 14 stages passing", Trials.before(COURSE.find("play")), "basics 14/15");
    String wrong =
        "public static boolean isFull(String[] board) { int n = 0; for (int i = 1; i < 9; i++) { n += isPositionTaken(board, i) ? 1 : 0; } return n == 9; }";
    time("Maven, stage 11 failing", Trials.with("full", wrong), "Stage 11: full");
    time("Maven, 36 stages passing", COURSE.reference(), "All 36 stages pass");
  }

  private void time(String what, Sources sources, String expected) throws IOException {
    Run.save(sources, benchmark.project());
    Run.maven(benchmark.project(), "test", "-pl", "exercises");
    List<Double> seconds = new ArrayList<>();
    for (int run = 0; run < 5; run++) {
      for (String file : List.of(Trials.BASICS, Trials.BOARD)) {
        Files.writeString(
            new Workspace(COURSE, benchmark.project()).file(file),
            "// edited\n",
            StandardOpenOption.APPEND);
      }
      long start = System.nanoTime();
      Run maven = Run.maven(benchmark.project(), "-o", "test", "-pl", "exercises");
      seconds.add(Benchmark.since(start));
      assertThat(maven.out()).contains(expected);
    }
    benchmark.report(what, seconds);
  }
}
