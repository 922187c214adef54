package coach.bench;

import coach.proof.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Times the real commands in a fresh copy of the project, against a yardstick run just before.
 * Start it with .ci/benchmark. The method is in docs/speed.md.
 */
public record Benchmark(Path project, double yardstick) {
  /**
   * Takes a program that prints the yardstick's seconds, and then the parts to run, or none for
   * all.
   */
  public static void main(String[] args) throws Exception {
    Path project =
        Run.freshCopy(Files.createTempDirectory(Path.of("target"), "bench").toAbsolutePath());
    Run.typing("", project, "sh", "kata", "list", "--stage", "1");
    List<String> parts =
        args.length > 1 ? List.of(args).subList(1, args.length) : List.of("maven", "watch", "200");
    for (String part : parts) {
      double yardstick = Double.parseDouble(Run.typing("", project, args[0]).out().strip());
      System.out.println("The yardstick takes " + yardstick + " s.");
      Benchmark benchmark = new Benchmark(project, yardstick);
      switch (part) {
        case "maven" -> new MavenBenchmark(benchmark).run();
        case "watch" -> new WatchBenchmark(benchmark).run();
        default -> new GradingBenchmark(benchmark).run(Integer.parseInt(part));
      }
    }
  }

  void report(String what, List<Double> seconds) {
    List<Double> sorted = seconds.stream().sorted().toList();
    double median = sorted.get(sorted.size() / 2);
    double ratio = median / yardstick;
    System.out.printf(
        Locale.ROOT,
        "  %-52s %7.3f s  %s%n",
        what,
        median,
        ratio < 0.2 ? "1/" + Math.round(1 / ratio) : String.format(Locale.ROOT, "%.2f", ratio));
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
