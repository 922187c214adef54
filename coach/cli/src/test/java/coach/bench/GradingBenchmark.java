package coach.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Times {@code kata grade} on a class of different submissions, a third of them wrong. */
record GradingBenchmark(Benchmark benchmark) {

  void run(int count) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(benchmark.project(), "grading");
    new MadeUpClass().write(folder.resolve("class"), count);
    time(folder, count, "--quick");
    time(folder, count);
  }

  private void time(Path folder, int count, String... options)
      throws IOException, InterruptedException {

    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                benchmark.project().resolve("kata").toString(),
                "grade",
                folder.resolve("class").toString()));
    command.addAll(
        List.of(
            "--track",
            String.join(",", MadeUpClass.TRACKS),
            "--out",
            folder.resolve("graded").toString()));
    command.addAll(List.of(options));
    long start = System.nanoTime();
    Process kata =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    long peak = 0;
    while (!kata.waitFor(200, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, Benchmark.megabytes(kata));
    }
    double seconds = Benchmark.since(start);
    if (kata.exitValue() != 0) {
      throw new IllegalStateException("kata grade ended with status " + kata.exitValue());
    }
    mustBeGradedRightly(folder.resolve("graded/grades.csv"), count);
    benchmark.report(
        "Grading " + count + " " + String.join(" ", options) + ", each (at most " + peak + " MB)",
        List.of(seconds / count));
  }

  private static void mustBeGradedRightly(Path grades, int count) throws IOException {
    List<String> rows = Files.readAllLines(grades);
    if (rows.size() != count + 1) {
      throw new IllegalStateException("Not everyone has a row in " + grades);
    }
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split(",", 4);
      if (cells[1].equals(cells[2])
          == MadeUpClass.isWrong(Integer.parseInt(cells[0].substring(1)))) {
        throw new IllegalStateException("Wrongly graded in " + grades + ": " + row);
      }
    }
  }
}
