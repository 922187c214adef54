package coach.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Times {@code kata grade} on a class of different submissions, a third of them wrong. */
record GradingBenchmark(Benchmark benchmark) {

  private static final String SET =
      "stages: " + String.join(",", MadeUpClass.TRACKS) + "\ndue: 2026-03-";

  void run(int count) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(benchmark.project(), "grading");
    new MadeUpClass().write(folder.resolve("class"), count + 1);
    Files.move(folder.resolve("class/s" + count), folder.resolve("s" + count));
    Files.writeString(folder.resolve("set.yml"), SET + "02");
    Files.writeString(folder.resolve("moved.yml"), SET + "09");
    time(
        folder,
        "Grading " + count + " --quick, each",
        count,
        count,
        "class --assignment set.yml --quick --out quick");
    time(
        folder,
        "Grading " + count + ", each",
        count,
        count,
        "class --assignment set.yml --out full");
    time(folder, "A merge of one more", 1, count + 1, "s" + count + " --merge --out full");
    time(folder, "A changed deadline", 1, count + 1, "--merge --assignment moved.yml --out full");
  }

  void time(Path folder, String what, int share, int count, String options)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("sh", benchmark.project().resolve("kata").toString(), "grade"));
    command.addAll(List.of(options.split(" ")));
    long start = System.nanoTime();
    Process kata =
        new ProcessBuilder(command)
            .directory(folder.toFile())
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
    mustBeGradedRightly(
        folder.resolve(command.get(command.size() - 1)).resolve("grades.csv"), count);
    benchmark.report(what + " (at most " + peak + " MB)", List.of(seconds / share));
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
