package coach.notebook;

import static java.util.stream.Collectors.toSet;

import coach.course.BadInput;
import coach.course.Lexer;
import coach.workspace.StageCell;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import jdk.jshell.EvalException;
import jdk.jshell.JShell;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/** Sees each cell before the kernel does, and says what to do where the kernel would baffle. */
public final class CellRunner {
  /** The kernel's own way to run Java. */
  public interface Evaluator {
    @Nullable Object eval(String java) throws Exception;
  }

  private static final String LOOP =
      " If it has an endless loop, that goes on until you choose Kernel, Restart.";

  /** This process's kernel, once it is known. */
  private static final Set<JShell> KERNELS = ConcurrentHashMap.newKeySet();

  private final JShell shell;
  private final Evaluator evaluator;
  private final Runnable stop;
  private final int seconds;

  /** Variables that lost their values, because their class was defined again. */
  private final Set<String> emptied = ConcurrentHashMap.newKeySet();

  private final AtomicBoolean isInCell = new AtomicBoolean();
  private volatile boolean isChecking;
  private volatile String whyStopped = "";

  /** An ordinary cell is stopped after so many seconds, or for 0 never. */
  public CellRunner(JShell shell, Evaluator evaluator, Runnable stop, int seconds) {
    this.shell = shell;
    this.evaluator = evaluator;
    this.stop = stop;
    this.seconds = seconds;
    shell.onSnippetEvent(this::watch);
    KERNELS.add(shell);
  }

  /**
   * Drops the methods that a script is about to declare. Left to itself, JShell keeps some twice,
   * and breaks for good at one whose result has another type.
   */
  static void makeRoomFor(String script) {
    for (JShell each : KERNELS) {
      each.methods()
          .filter(
              it ->
                  script.contains(
                      it.source().strip().replaceFirst("(?s)^(//.*?\n)*\\S+( [^)]*\\)).*", "$2")))
          .toList()
          .forEach(each::drop);
    }
  }

  /** Runs a cell, or some Java that a running cell hands to the kernel. */
  public @Nullable Object run(String source) throws Exception {
    if (!isInCell.compareAndSet(false, true)) {
      return evaluator.eval(source);
    }
    whyStopped = "";
    isChecking = StageCell.isOne(source);
    try {
      if (isChecking) {
        Bridge.latest().stage(source, declared());
        return null;
      }
      return ordinary(source);
    } catch (Error e) {
      throw new IllegalStateException(e); // Or else the kernel would never answer again.
    } finally {
      isInCell.set(false);
    }
  }

  /** What the stop button does. */
  public void interrupt() {
    if (isChecking) {
      Bridge.latest().interrupt();
    } else {
      stop("You stopped this cell." + LOOP);
    }
  }

  private void stop(String why) {
    whyStopped = why;
    stop.run();
  }

  private @Nullable Object ordinary(String source) throws Exception {
    CompletableFuture<Void> limit =
        seconds == 0 || source.contains("setup.jsh")
            ? new CompletableFuture<>()
            : CompletableFuture.runAsync(
                () -> stop("This cell was given up after " + seconds + " seconds." + LOOP),
                CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS));
    try {
      return evaluator.eval(source);
    } catch (Exception e) {
      Optional<String> advice = whyStopped.isEmpty() ? advice(e, source) : Optional.of(whyStopped);
      throw advice.isPresent() ? new Advice(advice.get()) : e;
    } finally {
      limit.cancel(false);
    }
  }

  private Optional<String> advice(Exception problem, String source) {
    String thrown = problem instanceof EvalException e ? e.getExceptionClassName() : "";
    if (thrown.equals(BadInput.class.getName())) {
      return Optional.ofNullable(problem.getMessage());
    }
    boolean isNull = thrown.equals(NullPointerException.class.getName());
    Set<String> named = Lexer.names(Lexer.code(source) + " " + problem.getMessage());
    return shell
        .variables()
        .filter(each -> emptied.contains(each.name()) && named.contains(each.name()))
        // One that was declared with var is not even defined any more.
        .filter(
            each ->
                !shell.status(each).isDefined() || (isNull && shell.varValue(each).equals("null")))
        .findFirst()
        .map(
            each ->
                "The variable "
                    + each.name()
                    + " was emptied when its class was defined again: run the cell that sets it, and then this one.");
  }

  private void watch(SnippetEvent event) {
    if (event.snippet() instanceof VarSnippet variable && event.status().isActive()) {
      if (event.causeSnippet() == null) {
        emptied.remove(variable.name());
      } else if (event.isSignatureChange()) {
        emptied.add(variable.name());
      }
    }
  }

  private Set<String> declared() {
    return Stream.<Stream<? extends PersistentSnippet>>of(
            shell.methods(), shell.types(), shell.variables())
        .flatMap(snippets -> snippets.map(PersistentSnippet::name))
        .collect(toSet());
  }
}
