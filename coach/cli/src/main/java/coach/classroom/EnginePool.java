package coach.classroom;

import coach.engine.Engine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Does many jobs at once, with an engine for each thread, and gives their results back in order.
 */
public final class EnginePool {
  /** How far each thread may run ahead of a slow job. It keeps the memory level. */
  private static final int AHEAD = 32;

  private static final long BYTES_FOR_A_WORKER = 1L << 30;

  /** Takes each result as it comes. */
  public interface Receiver<R> {
    void take(R result) throws IOException;
  }

  private EnginePool() {}

  /** One for each core, as far as the memory allows. */
  public static int defaultSize() {
    long memory =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
            .getTotalMemorySize();
    return (int)
        Math.max(
            1, Math.min(Runtime.getRuntime().availableProcessors(), memory / BYTES_FOR_A_WORKER));
  }

  public static <T, R> void run(
      List<Engine> engines, List<T> jobs, BiFunction<T, Engine, R> work, Receiver<R> receiver)
      throws IOException {
    BlockingQueue<Engine> idle = new LinkedBlockingQueue<>(engines);
    ExecutorService threads = Executors.newFixedThreadPool(engines.size());
    Queue<CompletableFuture<R>> underWay = new ArrayDeque<>();
    Iterator<T> waiting = jobs.iterator();
    try {
      while (waiting.hasNext() || !underWay.isEmpty()) {
        if (waiting.hasNext() && underWay.size() < AHEAD * engines.size()) {
          T next = waiting.next();
          underWay.add(
              CompletableFuture.supplyAsync(
                  () -> withOne(idle, engine -> work.apply(next, engine)), threads));
        } else {
          receiver.take(underWay.remove().join());
        }
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      threads.shutdownNow();
    }
  }

  private static <R> R withOne(BlockingQueue<Engine> idle, Function<Engine, R> work) {
    Engine engine = idle.remove();
    try {
      return work.apply(engine);
    } finally {
      idle.add(engine);
    }
  }
}
