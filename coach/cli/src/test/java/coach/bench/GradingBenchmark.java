package coach.bench;

import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.proof.Variant;
import coach.source.CourseSources;
import coach.source.Sources;
import coach.source.Swap;
import coach.workspace.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** Times {@code kata grade} on a class of different submissions, a third of them wrong. */
record GradingBenchmark(Benchmark benchmark) {
  private static final List<String> TRACKS = List.of("basics", "objects");
  private static final List<Stage> STAGES = new Choice(TRACKS, "", "").stages();

  void run(int count) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(benchmark.project(), "grading");
    writeClass(folder.resolve("class"), count);

    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                benchmark.project().resolve("kata").toString(),
                "grade",
                folder.resolve("class").toString()));
    command.addAll(
        List.of("--track", String.join(",", TRACKS), "--out", folder.resolve("graded").toString()));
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
        "Grading " + count + ", for each (at most " + peak + " MB)", List.of(seconds / count));
  }

  /** Each mixes the two solutions stage by stage, and has a member of its own in every file. */
  private static void writeClass(Path folder, int count) throws IOException {
    List<Variant> mistakes =
        Variant.in("mistakes").stream()
            .filter(
                each ->
                    each.value("caught")
                            .map(Course::find)
                            .filter(each.stages()::contains)
                            .isPresent()
                        && STAGES.containsAll(each.stages()))
            .toList();
    Random random = new Random(1);
    for (int student = 0; student < count; student++) {
      Sources sources = CourseSources.reference();
      List<Stage> secondWay = new ArrayList<>();
      for (Stage stage : STAGES) {
        if (stage.partners().isEmpty()
            && !stage.id().equals("board-grid")
            && random.nextBoolean()) {
          secondWay.add(stage);
        }
      }
      sources = Swap.of(sources, CourseSources.second(), secondWay);
      if (isWrong(student)) {
        Variant mistake = mistakes.get(student / 3 % mistakes.size());
        sources = Swap.of(sources, mistake.sources(), mistake.stages());
      }
      for (String file : STAGES.stream().map(Stage::file).distinct().toList()) {
        String text = sources.text(file).orElseThrow();
        String own = "  private static int student() { return " + student + "; }\n}\n";
        Disk.write(
            folder.resolve("s" + student).resolve(file),
            text.substring(0, text.lastIndexOf('}')) + own);
      }
    }
  }

  private static boolean isWrong(int student) {
    return student % 3 == 2;
  }

  private static void mustBeGradedRightly(Path grades, int count) throws IOException {
    List<String> rows = Files.readAllLines(grades);
    if (rows.size() != count + 1) {
      throw new IllegalStateException("Not everyone has a row in " + grades);
    }
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split(",", 4);
      if (cells[1].equals(cells[2]) == isWrong(Integer.parseInt(cells[0].substring(1)))) {
        throw new IllegalStateException("Wrongly graded in " + grades + ": " + row);
      }
    }
  }
}
