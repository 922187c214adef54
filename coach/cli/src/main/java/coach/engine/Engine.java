package coach.engine;

import static java.util.Objects.requireNonNull;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Javac;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sources in, results out. An engine keeps one warm worker, and serves one thread at a time: for
 * more cores, use more engines.
 */
public final class Engine implements AutoCloseable {

  private final Course course;
  private final int release;
  private volatile @Nullable WorkerProcess worker;
  private volatile boolean cancelled;
  private int started;

  /** Compiles at the level of the JDK that runs it. */
  public Engine(Course course) {
    this(course, defaultRelease());
  }

  public Engine(Course course, int release) {
    this.course = course;
    this.release = mustBeSupported(release);
  }

  public static int mustBeSupported(int release) {
    return Javac.release(String.valueOf(release));
  }

  public static int defaultRelease() {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new BadInput(
          "This Java has no compiler: install a JDK, version 17 or later, and run kata with that.");
    }
    return Javac.defaultRelease();
  }

  /** Where this program's classes are, also when a notebook has loaded them. */
  public static String classPath() {
    try {
      Path own = Path.of(Engine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isRegularFile(own) ? own.toString() : System.getProperty("java.class.path");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** How the command line of a worker begins: this JDK's java, and the options for it. */
  public static List<String> workersJava() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Stream<String> options =
        Resources.text("coach/jvm.options").lines().filter(line -> line.startsWith("-"));
    return Stream.concat(Stream.of(java), options).toList();
  }

  public Course course() {
    return course;
  }

  public int release() {
    return release;
  }

  /**
   * Checks every one of these stages.
   *
   * @throws CheckerFailed if the checking itself goes wrong twice
   */
  public Results check(Sources sources, List<Stage> stages) {
    Verdicts judged = verdictsOn(sources).expecting(stages);
    return new Results(stages.stream().map(judged::verdict).toList(), judged.notes());
  }

  /** For checking stages one by one, as they are wanted. */
  public Verdicts verdictsOn(Sources sources) {
    cancelled = false;
    return new Verdicts(this, sources);
  }

  /** From another thread: the check under way ends soon, with a {@link CancellationException}. */
  public void cancel() {
    cancelled = true;
    WorkerProcess current = worker;
    try {
      if (current != null) {
        current.send(Worker.CANCEL);
      }
    } catch (IOException alreadyGone) {
      current.close();
    }
  }

  /** Has the worker do a job. */
  public <R extends Serializable> R ask(Job<R> job) {
    try {
      return askOnce(job);
    } catch (IOException first) {
      try {
        return askOnce(job);
      } catch (IOException second) {
        throw new CheckerFailed(job.stage().mention(), second);
      }
    }
  }

  @SuppressWarnings("unchecked") // The reply holds what this job returned.
  private <R extends Serializable> R askOnce(Job<R> job) throws IOException {
    stopIfCancelled();
    WorkerProcess current = worker == null ? start() : requireNonNull(worker);
    worker = current;
    boolean sound = false;
    try {
      Reply reply = current.ask(job);
      sound = !reply.spoiled();
      if (reply.result() == null) {
        throw new CancellationException();
      }
      return (R) reply.result();
    } finally {
      if (!sound) {
        worker = null;
        current.close();
      }
    }
  }

  private WorkerProcess start() throws IOException {
    started++;
    return new WorkerProcess(course, release);
  }

  public int workersStarted() {
    return started;
  }

  private void stopIfCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  @Override
  public void close() {
    cancelled = true;
    WorkerProcess current = worker;
    worker = null;
    if (current != null) {
      current.close();
    }
  }
}
