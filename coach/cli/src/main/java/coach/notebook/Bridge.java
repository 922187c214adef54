package coach.notebook;

import coach.build.Build;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.result.Value;
import coach.result.Verdict;
import coach.source.CourseSources;
import coach.source.Sources;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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

  private static @Nullable Bridge latest;

  private final Kernel kernel;
  private final Consumer<Output> display;
  private final Sources standIns;
  private final Engine engine;
  private final Definitions definitions = new Definitions();

  /** The cells that later ones build on, by stage number. */
  private final Map<Integer, Cell> kept = new TreeMap<>();

  private final Set<Stage> dropped = new HashSet<>();
  private String script = "";

  /** Running a notebook's first cell again begins afresh, and ends the worker of the last time. */
  public static synchronized Bridge to(Kernel kernel, Consumer<Output> display) {
    if (latest != null) {
      latest.engine.close();
    }
    latest =
        new Bridge(
            kernel,
            display,
            CourseSources.hasAnswers() ? CourseSources.reference() : CourseSources.starters(),
            new Engine());
    return latest;
  }

  Bridge(Kernel kernel, Consumer<Output> display, Sources standIns, Engine engine) {
    this.engine = engine;
    this.kernel = kernel;
    this.display = display;
    this.standIns = standIns;
  }

  /** Defines a track's classes and commands, and warms the worker up with its first stage. */
  public void open(String track) {
    guarded(
        () -> {
          Stage first = new Choice(List.of(track), "", "").stages().get(0);
          define(standIns, first);
          engine.verdictsOn(standIns).asItStands(first);
        });
  }

  /** What {@code %%stage} does. */
  public void stage(List<String> words, String body) {
    guarded(
        () -> {
          if (words.size() != 1) {
            throw new BadInput("Name one stage after %%stage, as in: %%stage won");
          }
          check(new Cell(Course.find(words.get(0)), body));
        });
  }

  /** The first hints of a stage. */
  public static Output hint(String stage, int count) {
    try {
      List<String> hints = Course.find(stage).hints();
      return Output.text(String.join("\n\n", hints.stream().limit(Math.max(1, count)).toList()));
    } catch (BadInput e) {
      return Output.text(String.valueOf(e.getMessage()));
    }
  }

  private void check(Cell cell) {
    Stage stage = cell.stage();
    kept.remove(stage.number());
    Sources sources = cell.placedIn(standIns, kept.values());
    Verdict verdict = engine.verdictsOn(sources).asItStands(stage);
    Feedback.of(cell, verdict).forEach(display);
    dropped.stream()
        .filter(
            other ->
                !verdict.passed()
                    && other.file().equals(stage.file())
                    && other.number() < stage.number())
        .filter(Stage::hasConstructor)
        .forEach(
            other ->
                display.accept(
                    Output.text(
                        "Your fields are not in use, because "
                            + other.mention()
                            + " does not pass yet.")));
    dropped.add(stage);
    if (verdict.failure() != null && verdict.failure().is(Value.Kind.STOPPED)) {
      display.accept(
          Output.text("The notebook keeps the version that it had, so that no cell hangs."));
    } else if (define(sources, stage)
        && (verdict.passed() || standIns.equals(CourseSources.starters()))) {
      kept.put(stage.number(), cell);
      dropped.remove(stage);
    }
  }

  /** Tells whether all of it compiled. A member that does not is defined as one that says so. */
  private boolean define(Sources sources, Stage stage) {
    Build build = Build.trusted(sources.neededFor(stage), engine.release());
    if (build.broken().contains(stage.file())) {
      return false; // The starter has taken the place of the whole file.
    }
    definitions.changedIn(build.sources()).forEach(this::eval);
    String commands =
        Course.script("coach/boards", stage.track())
            + Course.script("coach/notebook", stage.track());
    if (!commands.equals(script)) {
      script = commands;
      eval(commands);
    }
    return build.against(stage).isEmpty();
  }

  private void eval(String java) {
    try {
      kernel.eval(java);
    } catch (Exception e) {
      String start = Text.cut(java.strip().lines().findFirst().orElse(""), 50);
      display.accept(
          Output.text(
              "The notebook could not define this, so other cells cannot use it: " + start));
    }
  }

  private void guarded(Runnable action) {
    try {
      action.run();
    } catch (BadInput | CheckerFailed e) {
      display.accept(Output.text(String.valueOf(e.getMessage())));
    }
  }
}
