package coach.grade;

import coach.engine.Engine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/**
 * Grades many submissions at once, with an engine for each thread, and gives them back in order.
 */
public final class Graders implements AutoCloseable {
  /** How far the threads may run ahead of a slow submission. It keeps the memory level. */
  private static final int AHEAD = 32;

  private static final long BYTES_FOR_A_WORKER = 1L << 30;

  private final Grader grader;
  private final List<Engine> engines;
  private final BlockingQueue<Engine> idle;
  private final ExecutorService threads;

  /** Takes each result as it comes. */
  public interface Receiver {
    void take(Graded graded) throws IOException;
  }

  public Graders(Grader grader, int release, int jobs) {
    this.grader = grader;
    engines = Stream.generate(() -> new Engine(release)).limit(jobs).toList();
    idle = new LinkedBlockingQueue<>(engines);
    threads = Executors.newFixedThreadPool(jobs);
  }

  /** One for each core, as far as the memory allows. */
  public static int defaultJobs() {
    long memory =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
            .getTotalMemorySize();
    return (int)
        Math.max(
            1, Math.min(Runtime.getRuntime().availableProcessors(), memory / BYTES_FOR_A_WORKER));
  }

  public void grade(List<ToGrade> students, Receiver receiver) throws IOException {
    Queue<CompletableFuture<Graded>> underWay = new ArrayDeque<>();
    Iterator<ToGrade> waiting = students.iterator();
    while (waiting.hasNext() || !underWay.isEmpty()) {
      if (waiting.hasNext() && underWay.size() < AHEAD * engines.size()) {
        ToGrade next = waiting.next();
        underWay.add(CompletableFuture.supplyAsync(() -> grade(next), threads));
      } else {
        receiver.take(underWay.remove().join());
      }
    }
  }

  private Graded grade(ToGrade who) {
    Engine engine = idle.remove();
    try {
      return grader.grade(who, engine);
    } finally {
      idle.add(engine);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    engines.forEach(Engine::close);
  }
}
