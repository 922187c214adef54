package coach.bench;

import coach.course.Choice;
import coach.course.Stage;
import coach.proof.Variant;
import coach.source.Kit;
import coach.source.Sources;
import coach.source.Swap;
import coach.workspace.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the real {@code kata grade} on a class of different submissions, a third of them wrong.
 *
 * <p>Run it in coach/cli. Its arguments are the baseline's seconds and the number of submissions.
 */
public final class GradingBenchmark {
  private static final List<String> TRACKS = List.of("basics", "objects");
  private static final List<Stage> STAGES = new Choice(TRACKS, "", "").stages();

  private GradingBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    double baseline = Double.parseDouble(args[0]);
    int count = Integer.parseInt(args[1]);
    Path folder = Files.createTempDirectory(Path.of("target"), "grading");
    writeClass(folder.resolve("class"), count);

    List<String> command =
        new ArrayList<>(List.of("sh", "../../kata", "grade", folder.resolve("class").toString()));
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
      peak =
          Math.max(
              peak,
              Stream.concat(Stream.of(kata.toHandle()), kata.descendants())
                  .mapToLong(GradingBenchmark::kilobytes)
                  .sum());
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (kata.exitValue() != 0) {
      throw new IllegalStateException("kata grade ended with status " + kata.exitValue());
    }
    mustBeGradedRightly(folder.resolve("graded/grades.csv"), count);
    System.out.printf(
        Locale.ROOT,
        "Grading %d submissions: %.1f s, %.3f s each, 1/%.1f of the baseline's %.2f s, peak memory %s%n",
        count,
        seconds,
        seconds / count,
        baseline * count / seconds,
        baseline,
        peak == 0 ? "not known" : peak / 1024 + " MB");
  }

  /** Each mixes the two solutions stage by stage, and has a member of its own in every file. */
  private static void writeClass(Path folder, int count) throws IOException {
    List<Variant> mistakes =
        Variant.in("mistakes").stream().filter(each -> STAGES.containsAll(each.stages())).toList();
    Random random = new Random(1);
    for (int student = 0; student < count; student++) {
      Sources sources = Kit.reference();
      List<Stage> secondWay = new ArrayList<>();
      for (Stage stage : STAGES) {
        if (stage.partners().isEmpty()
            && !stage.id().equals("board-grid")
            && random.nextBoolean()) {
          secondWay.add(stage);
        }
      }
      sources = Swap.of(sources, Kit.second(), secondWay);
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

  /** The memory that a process has in use, where the system tells it as Linux does. */
  private static long kilobytes(ProcessHandle process) {
    try {
      Matcher resident =
          Pattern.compile("VmRSS:\\s+(\\d+)")
              .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return resident.find() ? Long.parseLong(resident.group(1)) : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }
}
