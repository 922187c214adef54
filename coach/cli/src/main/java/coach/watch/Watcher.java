package coach.watch;

import coach.course.Stage;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.source.CourseSources;
import coach.source.Sources;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks again at each save. It reads the files over and over, and trusts no change event or time
 * stamp, so it works with every editor and on every drive.
 */
public final class Watcher implements AutoCloseable {
  private static final long POLL_MILLIS = 20;
  private static final long SETTLE_MILLIS = 5;

  private final Workspace workspace;
  private final Engine engine;
  private final Progress progress;
  private final Rounds rounds;
  private final Consumer<String> trouble;
  private final ExecutorService threads = Executors.newFixedThreadPool(2);
  private final Set<Stage> rehearsed = new HashSet<>();
  private @Nullable Sources waiting;
  private volatile boolean again;

  public Watcher(
      Workspace workspace,
      Engine engine,
      List<Stage> chosen,
      Consumer<State> show,
      Consumer<String> trouble) {
    this.workspace = workspace;
    this.engine = engine;
    this.progress = new Progress(workspace, engine.release());
    this.rounds = new Rounds(chosen, progress, show);
    this.trouble = trouble;
  }

  public void start() {
    threads.execute(() -> untilClosed(this::poll));
    threads.execute(() -> untilClosed(this::check));
  }

  /** Has the engine look at every stage again, although nothing has changed. */
  public void runAgain() {
    again = true;
    read().ifPresent(this::offer);
  }

  private void untilClosed(Callable<?> loop) {
    try {
      loop.call();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } catch (Exception e) {
      trouble.accept("Watching has stopped: " + e);
    }
  }

  /** A change counts once two readings agree, so that the middle of a save is rarely seen. */
  private Void poll() throws InterruptedException {
    Optional<Sources> checked = Optional.empty();
    while (true) {
      Optional<Sources> seen = read();
      if (seen.isPresent() && !seen.equals(checked)) {
        Thread.sleep(isWhole(seen.get(), checked) ? SETTLE_MILLIS : 10 * POLL_MILLIS);
        if (seen.equals(read())) {
          checked = seen;
          offer(seen.get());
        }
      } else {
        Thread.sleep(POLL_MILLIS);
      }
    }
  }

  /** A file that is empty or gone is most likely still being saved. */
  private static boolean isWhole(Sources now, Optional<Sources> before) {
    return before.stream()
        .flatMap(sources -> sources.files().keySet().stream())
        .allMatch(file -> !now.text(file).orElse("").isEmpty());
  }

  private Optional<Sources> read() {
    try {
      return Optional.of(workspace.sources());
    } catch (AccessDeniedException e) {
      trouble.accept("Cannot read " + e.getFile() + ": permission is denied.");
      return Optional.empty();
    } catch (IOException | UncheckedIOException renamedJustNow) {
      return Optional.empty();
    }
  }

  private synchronized void offer(Sources sources) {
    waiting = sources;
    engine.cancel();
    notifyAll();
  }

  private synchronized Verdicts take() throws InterruptedException {
    while (waiting == null) {
      wait();
    }
    Verdicts onSave = engine.verdictsOn(waiting);
    waiting = null;
    return onSave;
  }

  private Void check() throws InterruptedException {
    while (true) {
      Verdicts onSave = take();
      if (again) {
        again = false;
        progress.forget();
      }
      try {
        rounds.check(onSave);
        rehearse(onSave);
      } catch (CancellationException overtaken) {
        // A newer save is waiting.
      } catch (CheckerFailed fault) {
        trouble.accept(String.valueOf(fault.getMessage()));
      }
    }
  }

  /** While the learner reads, the reference warms the worker up for the stage in view. */
  private void rehearse(Verdicts onSave) {
    Stage stage = rounds.focus();
    if (stage != null && CourseSources.hasAnswers() && rehearsed.add(stage)) {
      onSave.of(CourseSources.reference()).asItStands(stage);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    engine.close();
  }
}
