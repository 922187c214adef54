package coach.build;

import static java.util.Objects.requireNonNull;

import coach.course.Course;
import coach.course.Sources;
import coach.source.Javac;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * One run of javac.
 *
 * @param parsed false if the errors are of syntax, after the first of which javac may be lost
 */
record Compilation(
    Map<String, byte[]> classes,
    List<Diagnostic<? extends JavaFileObject>> errors,
    boolean parsed) {
  /**
   * Room for all that {@link Depth} lets through, so that no verdict depends on the caller's stack.
   */
  private static final long STACK_BYTES = 64 << 20;

  static Compilation of(Course course, Sources sources, int release) {
    return onOwnStack(() -> run(sources, course.starters(), release, true, Javac.Library.JDK));
  }

  static Compilation ofTests(Sources sources, int release) {
    return onOwnStack(() -> run(sources, sources, release, true, Javac.Library.ALL));
  }

  static Compilation syntaxOf(Sources sources, int release) {
    return onOwnStack(() -> run(sources, sources, release, false, Javac.Library.JDK));
  }

  private static Compilation run(
      Sources sources, Sources first, int release, boolean generates, Javac.Library library)
      throws IOException {
    List<String> options =
        new ArrayList<>(
            List.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "-Xlint:none",
                "-XDstringConcat=inline",
                "-Xmaxerrs",
                "100000"));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
    Map<String, byte[]> classes = new HashMap<>();
    if (sources.files().isEmpty()) {
      return new Compilation(classes, List.of(), true);
    }
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavacTask task =
        Javac.task(sources, first.files()::containsKey, library, options, found, classes);
    task.parse();
    boolean parsed = errorsIn(found).isEmpty();
    if (parsed && generates) {
      task.generate();
    }
    return new Compilation(classes, errorsIn(found), parsed);
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsIn(
      DiagnosticCollector<JavaFileObject> found) {
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  static String fileOf(Diagnostic<? extends JavaFileObject> error) {
    return requireNonNull(error.getSource(), () -> error.getMessage(Locale.ROOT)).getName();
  }

  private static Compilation onOwnStack(Callable<Compilation> work) {
    FutureTask<Compilation> task = new FutureTask<>(work);
    new Thread(null, task, "javac", STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException("The compiler gave up", e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
