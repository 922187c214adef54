package coach.bench;

import coach.proof.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the real commands in a fresh copy of the project, against a yardstick that is run just
 * before and just after. Start it with .ci/benchmark. The method is in docs/speed.md.
 */
public record Benchmark(Path project, Map<String, Double> medians) {
  /** Takes the parts to run, or none for all. */
  public static void main(String[] args) throws Exception {
    Path project =
        Run.freshCopy(Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath());
    Run.typing("", project, "sh", "kata", "list", "--stage", "1");
    List<String> parts =
        args.length > 0 ? List.of(args) : List.of("maven", "watch", "project", "200");
    // Outside the project, so that the options in its .mvn folder do not apply.
    Yardstick yardstick = Yardstick.in(Files.createTempDirectory("yardstick"));
    double before = yardstick.seconds();
    for (String part : parts) {
      Benchmark benchmark = new Benchmark(project, new LinkedHashMap<>());
      switch (part) {
        case "maven" -> new MavenBenchmark(benchmark).run();
        case "watch" -> new WatchBenchmark(benchmark).run();

        case "project" -> new ProjectBenchmark(benchmark).run();
        default -> new GradingBenchmark(benchmark).run(Integer.parseInt(part));
      }
      double after = yardstick.seconds();
      System.out.printf(
          Locale.ROOT, "The yardstick took %.2f s, and then %.2f s.%n", before, after);
      benchmark.print((before + after) / 2);
      before = after;
    }
  }

  void report(String what, List<Double> seconds) {
    medians.put(what, seconds.stream().sorted().toList().get(seconds.size() / 2));
  }

  private void print(double yardstick) {
    medians.forEach(
        (what, median) ->
            System.out.printf(
                Locale.ROOT,
                "  %-45s %7.3f s  %.2f, or 1/%.1f%n",
                what,
                median,
                median / yardstick,
                yardstick / median));
  }

  static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  /**
   * The memory that a process and its children have in use, where the system tells it as Linux
   * does.
   */
  static long megabytes(Process process) {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants())
            .mapToLong(Benchmark::kilobytes)
            .sum()
        / 1024;
  }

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
