package coach.notebook;

import static java.util.Objects.requireNonNull;

import coach.build.Build;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.engine.HuntJob;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Status;
import coach.result.Value;
import coach.result.Verdict;
import coach.screen.Output;
import coach.screen.Screen;
import coach.source.SourceFolder;
import coach.workspace.Packed;
import coach.workspace.StageCell;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins one notebook to the engine. It knows the kernel only by the two things that it is given.
 */
public final class Bridge {
  /** Runs Java in the notebook. */
  public interface Kernel {
    void eval(String java) throws Exception;
  }

  private interface Action {
    void run() throws IOException;
  }

  private static final Comparator<Stage> IN_ORDER = Comparator.comparingInt(Stage::number);

  private static @Nullable Bridge latest;

  private final Kernel kernel;
  private final Consumer<Output> display;
  private final OpenNotebook notebook;
  private final Engine engine;
  private final Definitions definitions;
  private final Help help;

  /**
   * The cells that later ones build on, in a teaching notebook. A workbook's build on exercises/.
   */
  private final Map<Stage, Cell> inUse = new TreeMap<>(IN_ORDER);

  /** The stages whose cells were run, but that later ones do not build on. */
  private final Set<Stage> setAside = new TreeSet<>(IN_ORDER);

  /** Those of them whose members the notebook still has, until another cell is checked. */
  private final Set<Stage> onShow = new TreeSet<>(IN_ORDER);

  private String script = "";

  /** Running a notebook's first cell again begins afresh, and ends the worker of the last time. */
  public static synchronized Bridge to(
      Kernel kernel, Consumer<Output> display, boolean isForTeaching) {
    if (latest != null) {
      latest.engine.close();
    }
    Course course = Packed.course();
    OpenNotebook notebook =
        new OpenNotebook(
            new Workspace(course, SourceFolder.above(Path.of("")).workspace()),
            System.getenv().getOrDefault("JPY_SESSION_NAME", ""),
            isForTeaching,
            course.hasAnswers() ? course.reference() : course.starters());
    latest = new Bridge(kernel, display, notebook, new Engine(course));
    return latest;
  }

  static synchronized Bridge latest() {
    return requireNonNull(latest);
  }

  Bridge(Kernel kernel, Consumer<Output> display, OpenNotebook notebook, Engine engine) {
    this.engine = engine;
    this.kernel = kernel;
    this.definitions = new Definitions(engine.course());
    this.display = display;
    this.notebook = notebook;
    this.help = new Help(engine, notebook);
  }

  Help help() {
    return help;
  }

  /** Defines a track's classes and commands, and warms the worker up with its first stage. */
  public void open(String track) {
    guarded(
        () -> {
          Stage first = new Choice(List.of(track), "", "").stages(engine.course()).get(0);
          Optional.of(engine.course().text("course/notebook/common.jsh"))
              .filter(java -> !java.isEmpty())
              .ifPresent(this::eval);
          List<Stage> begun = notebook.begun();
          Sources sources = notebook.upTo(first);
          define(sources, first);
          if (!begun.isEmpty()) {
            Stage last = begun.get(begun.size() - 1);
            define(notebook.upTo(last), last);
          }
          if (notebook.isWorkbook()) {
            say(notebook.welcome());
          }
          engine.verdictsOn(sources).asItStands(first);
        });
  }

  /** What {@code %%stage} does. */
  public void stage(List<String> words, String body) {
    stage("%%stage " + String.join(" ", words) + "\n" + body, Set.of());
  }

  /** The same for a whole cell, given the names that ordinary cells have declared. */
  void stage(String source, Set<String> elsewhere) {
    guarded(
        () -> {
          Cell cell = new Cell(StageCell.of(engine.course(), source));
          if (cell.stage().isProgram()) {
            String command = Screen.KATA + " --track " + cell.stage().track();
            say("A whole program is written in a file, and not in a cell. Begin with: " + command);
          } else if (cell.stage().isTesting()) {
            hunt(cell);
          } else {
            notebook.isRunning(cell.typed());
            check(cell, elsewhere);
          }
        });
  }

  /** From another thread. */
  void interrupt() {
    engine.cancel();
  }

  /** The cell is a whole file of tests. It defines nothing, and is not saved. */
  private void hunt(Cell cell) {
    Stage stage = cell.stage();
    Sources sources = cell.asTests();
    Verdict verdict = engine.verdictsOn(sources).asItStands(stage);
    help.remember(cell, sources, verdict);
    display.accept(Feedback.heading(verdict));
    Feedback.below(cell, verdict).forEach(display);
    if (verdict.passed()) {
      HuntJob.of(engine, stage, sources).map(Feedback::caught).ifPresent(display);
    } else {
      display.accept(Feedback.help(verdict));
    }
  }

  private void check(Cell cell, Set<String> elsewhere) throws IOException {
    Stage stage = cell.stage();
    if (notebook.isWorkbook() && !cell.typed().isBegun() && notebook.begun().contains(stage)) {
      say(
          "This cell is not begun, so your own version of "
              + stage.mention()
              + " in exercises/ stays in use.");
      return;
    }
    inUse.remove(stage);
    Sources sources = cell.placedIn(notebook.around(stage), inUse.values());
    if (notebook.isWorkbook() && cell.typed().isWhole()) {
      notebook
          .workspace()
          .history()
          .keep(cell.typed().into(notebook.around(stage)).where(stage.file()::equals));
    }
    Verdicts verdicts = engine.verdictsOn(sources);
    Verdict verdict = notebook.isWorkbook() ? verdicts.verdict(stage) : verdicts.asItStands(stage);
    display.accept(Feedback.heading(verdict));
    verdict =
        OrdinaryCells.blamed(new Insights(engine, verdicts).inDepth(verdict), sources, elsewhere);
    help.remember(cell, sources, verdict);
    Feedback.below(cell, verdict).forEach(display);
    if (verdict.status() == Status.FAILED) {
      tellOfFieldsSetAside(stage);
      display.accept(Feedback.help(verdict));
    }
    boolean ends = verdict.failure() == null || !verdict.failure().is(Value.Kind.STOPPED);
    if (!ends) {
      say("The notebook keeps the version that it had, so that no cell hangs.");
    }
    setAside.add(stage);
    onShow.remove(stage);
    keep(cell, verdict, ends && define(sources, stage));
  }

  private void keep(Cell cell, Verdict verdict, boolean isSound) {
    Stage stage = cell.stage();
    boolean isBegun = verdict.status() != Status.TODO;
    if (notebook.isWorkbook()
        && isBegun
        && new Saver(notebook, engine, this::say).save(cell.typed(), verdict, isSound)) {
      setAside.remove(stage);
    } else if (!notebook.isWorkbook()
        && isSound
        && (verdict.passed() || (isBegun && !notebook.hasAnswers()))) {
      inUse.put(stage, cell);
      setAside.remove(stage);
    } else if (isSound && isBegun) {
      onShow.add(stage);
    }
  }

  private void tellOfFieldsSetAside(Stage stage) {
    setAside.stream()
        .filter(other -> other.file().equals(stage.file()) && other.number() < stage.number())
        .filter(other -> other.hasConstructor() && !notebook.isWorkbook())
        .forEach(
            other ->
                say(
                    "Your fields are not in use, because "
                        + other.mention()
                        + " does not pass yet."));
  }

  /** Tells whether all of it compiled. A member that does not is defined as one that says so. */
  private boolean define(Sources sources, Stage stage) {
    Build build = Build.trusted(stage.course(), sources.neededFor(stage), engine.release());
    if (build.broken().contains(stage.file())) {
      return false; // The starter has taken the place of the whole file.
    }
    definitions.changedIn(build.sources()).forEach(this::eval);
    for (Stage replaced : List.copyOf(onShow)) {
      if (build.sources().text(replaced.file()).isPresent()) {
        onShow.remove(replaced);
        say(
            "The cell for "
                + replaced.mention()
                + (notebook.isWorkbook()
                    ? " was not saved, so the version in exercises/"
                    : " does not pass, so the reference")
                + " is back in its place."
                + (notebook.isWorkbook() ? "" : " To bring it back, run it again."));
      }
    }
    String commands =
        stage.course().script("course/shell", stage.track())
            + stage.course().script("course/notebook", stage.track());
    if (!commands.equals(script)) {
      script = commands;
      CellRunner.makeRoomFor(commands);
      eval(commands);
    }
    return build.against(stage).isEmpty();
  }

  private void eval(String java) {
    try {
      kernel.eval(java);
    } catch (Exception e) {
      String start = Text.cut(Lexer.code(java).strip().lines().findFirst().orElse(""), 50);
      display.accept(
          Output.text(
              "The notebook could not define this, so other cells cannot use it: " + start));
    }
  }

  private void say(String sentence) {
    display.accept(Output.text(Text.wrap(sentence)));
  }

  private void guarded(Action action) {
    try {
      action.run();
    } catch (BadInput | CheckerFailed e) {
      say(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      say("This could not be read: " + e.getMessage());
    } catch (CancellationException e) {
      throw new Advice("Stopped. Run the cell again to have it checked.");
    }
  }
}
