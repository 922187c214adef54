package coach.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.PlainLoader;
import coach.course.Resources;
import coach.engine.Engine;
import coach.source.CourseSources;
import coach.source.Javac;
import coach.source.Sources;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Times what grading would cost if checking were free: each submission is compiled once, and its
 * methods are called. There is no meter, JUnit, Cucumber, stack trace, output or wrong answer.
 */
record FloorBenchmark(Benchmark benchmark) {
  private static final int WARMING_UP = 10;
  private static final int TIMED = 50;

  /** Keeps every core busy with a JVM of its own, as {@code kata grade} does. */
  void run() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(Engine.workersJava());
    command.addAll(List.of("-XX:-StackTraceInThrowable", "-cp"));
    command.addAll(List.of(System.getProperty("java.class.path"), getClass().getName()));
    List<Process> workers = new ArrayList<>();
    while (workers.size() < Runtime.getRuntime().availableProcessors()) {
      workers.add(
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start());
    }
    double perSecond = 0;
    for (Process worker : workers) {
      String seconds = new String(worker.getInputStream().readAllBytes(), UTF_8);
      assertThat(worker.waitFor()).isZero();
      perSecond += TIMED / Double.parseDouble(seconds);
    }
    benchmark.report("Compiling and calling, with no check, each", List.of(1 / perSecond));
  }

  /** Prints the seconds that one core takes. */
  public static void main(String[] args) throws ReflectiveOperationException {
    PrintStream out = System.out;
    System.setOut(new Silence());
    Sources caller =
        CourseSources.reference()
            .with("bench/EveryCall.java", Resources.text("bench/EveryCall.java"));
    Map<String, byte[]> common = compiled(caller, Javac.Library.TESTING);
    Predicate<String> isGraded = file -> file.matches("tictactoe/(basics|objects)/.*");
    MadeUpClass students = new MadeUpClass();
    double seconds = 0;
    for (int count = 0; count < WARMING_UP + TIMED; count++) {
      Sources sources = students.plainAndRight().where(isGraded);
      long start = System.nanoTime();
      Map<String, byte[]> classes = new HashMap<>(common);
      classes.putAll(compiled(sources, Javac.Library.JDK));
      Class<?> calls = new PlainLoader(classes).loadClass("bench.EveryCall");
      ((Runnable) calls.getConstructor().newInstance()).run();
      seconds += count < WARMING_UP ? 0 : Benchmark.since(start);
    }
    out.println(seconds);
  }

  private static Map<String, byte[]> compiled(Sources sources, Javac.Library library) {
    Map<String, byte[]> classes = new HashMap<>();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-XDstringConcat=inline");
    assertThat(Javac.task(sources, library, options, errors, classes).call())
        .as(() -> errors.getDiagnostics().toString())
        .isTrue();
    return classes;
  }

  /** Drops the lines that the two solutions print, before they reach the encoder. */
  private static final class Silence extends PrintStream {
    Silence() {
      super(OutputStream.nullOutputStream());
    }

    @Override
    public void println(String line) {}

    @Override
    public void println(Object line) {}
  }
}
