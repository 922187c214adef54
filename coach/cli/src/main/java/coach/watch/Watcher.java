package coach.watch;

import coach.course.Assignment;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.TidyJob;
import coach.engine.Verdicts;
import coach.screen.TraceText;
import coach.workspace.Hints;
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
  private final Stuck stuck;
  private final View view;
  private final ExecutorService threads = Executors.newFixedThreadPool(2);
  private final Set<Stage> rehearsed = new HashSet<>();
  private @Nullable Sources waiting;
  private boolean isAnswering;
  private volatile boolean again;
  private volatile boolean wantsTrace;

  public Watcher(
      Workspace workspace, Engine engine, List<Stage> chosen, Assignment assignment, View view) {
    this.workspace = workspace;
    this.engine = engine;
    this.progress = new Progress(workspace, engine.release());
    this.stuck = new Stuck(new Hints(workspace));
    this.rounds = new Rounds(chosen, assignment, progress, stuck, view::show);
    this.view = view;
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

  /**
   * Has the trace of the stage in view shown, once the files as they are now have their verdict.
   */
  public void trace() {
    wantsTrace = true;
    stuck.sawTheTrace();
    read().ifPresent(this::offer);
  }

  private void untilClosed(Callable<?> loop) {
    try {
      loop.call();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } catch (Exception e) {
      view.trouble("Watching has stopped: " + e);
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
      view.trouble("Cannot read " + e.getFile() + ": permission is denied.");
      return Optional.empty();
    } catch (IOException | UncheckedIOException renamedJustNow) {
      return Optional.empty();
    }
  }

  /** A verdict that is under way is let finish. Else, with quick saves, none would ever arrive. */
  private synchronized void offer(Sources sources) {
    waiting = sources;
    view.checking();
    if (!isAnswering) {
      engine.cancel();
    }
    notifyAll();
  }

  private synchronized Verdicts take() throws InterruptedException {
    while (waiting == null) {
      wait();
    }
    Verdicts onSave = engine.verdictsOn(waiting);
    waiting = null;
    isAnswering = true;
    return onSave;
  }

  /** Tells whether that was the verdict on the latest save. */
  private synchronized boolean answered() {
    isAnswering = false;
    if (waiting != null) {
      view.checking();
    }
    return waiting == null;
  }

  private Void check() throws InterruptedException {
    while (true) {
      Verdicts onSave = take();
      if (again) {
        again = false;
        progress.forget();
      }
      try {
        int from = rounds.answer(onSave);
        if (answered()) {
          Insights insights = new Insights(engine, onSave);
          showTraceIfWanted(insights);
          rounds.followUp(from, insights);
          rehearse(onSave);
        }
      } catch (CancellationException overtaken) {
        // A newer save is waiting.
      } catch (CheckerFailed fault) {
        view.trouble(String.valueOf(fault.getMessage()));
      } catch (RuntimeException fault) {
        view.trouble("kata itself failed, which is no verdict on your code: " + fault);
      }
    }
  }

  private void showTraceIfWanted(Insights insights) {
    Stage stage = rounds.focus();
    if (wantsTrace && stage != null) {
      view.trace(
          insights
              .trace(stage)
              .map(TraceText::of)
              .map(trace -> trace + new Hints(workspace).offerTheDebugger(stage))
              .orElse(
                  stage.isTesting()
                      ? "  A stage of tests has no trace."
                      : "  There is nothing to trace until your code for this stage can run."));
    }
    wantsTrace = false;
  }

  /** While the learner reads, the worker gets ready for the stage in view, on the reference. */
  private void rehearse(Verdicts onSave) {
    Stage stage = rounds.focus();
    if (stage != null && !stage.isTesting() && rehearsed.add(stage)) {
      if (stage.course().hasAnswers()) {
        onSave.of(stage.course().reference()).asItStands(stage);
      }
      engine.ask(new TidyJob(stage));
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    engine.close();
  }
}
