package coach.notebook;

import coach.course.BadInput;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.result.Edit;
import coach.result.Place;
import coach.result.Verdict;
import coach.screen.Output;
import coach.source.Swap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hints and traces. A stage is given by its id or number; without one, it is the last that ran. */
public final class Help {
  private record Run(Cell cell, Sources sources, Verdict verdict) {}

  private interface Answer {
    Output about(Stage stage) throws IOException;
  }

  private final Engine engine;
  private final OpenNotebook notebook;
  private final Map<Stage, Run> runs = new HashMap<>();
  private final Map<Stage, Integer> hintsSeen = new HashMap<>();
  private @Nullable Stage last;

  Help(Engine engine, OpenNotebook notebook) {
    this.engine = engine;
    this.notebook = notebook;
  }

  public static Output hint() {
    return hint("");
  }

  /** One more hint each time. */
  public static Output hint(Object stage) {
    return Bridge.latest().help().hints(stage.toString(), 0);
  }

  public static Output hint(Object stage, int count) {
    return Bridge.latest().help().hints(stage.toString(), Math.max(1, count));
  }

  public static Output trace() {
    return trace("");
  }

  public static Output trace(Object stage) {
    return Bridge.latest().help().table(stage.toString());
  }

  /** The code that counts for a stage. */
  public static Output counts(Object stage) {
    return Bridge.latest().help().codeThatCounts(stage.toString());
  }

  Output codeThatCounts(String typed) {
    return answer(
        typed,
        stage -> {
          if (!notebook.begun().contains(stage)) {
            return Output.text("No code for " + stage.mention() + " has been saved to exercises/.");
          }
          return Output.text(
              "In "
                  + Stage.path(stage.file())
                  + ":\n\n"
                  + Swap.excerpt(notebook.workspace().sources(), stage).replace("\r", ""));
        });
  }

  void remember(Cell cell, Sources sources, Verdict verdict) {
    last = cell.stage();
    runs.put(cell.stage(), new Run(cell, sources, verdict));
  }

  /** The first few hints; or for 0, one more than the last time. */
  Output hints(String typed, int count) {
    return answer(
        typed,
        stage -> {
          List<String> all = hintsFor(stage);
          int shown =
              Math.min(all.size(), count > 0 ? count : hintsSeen.getOrDefault(stage, 0) + 1);
          hintsSeen.put(stage, shown);
          String more =
              count == 0 && shown < all.size() ? "\n\nFor another hint, run this cell again." : "";
          return Output.text(
              all.isEmpty()
                  ? "This stage has no hints."
                  : String.join("\n\n", all.subList(0, shown)) + more);
        });
  }

  /** An edit that is known to work is the last hint. */
  private List<String> hintsFor(Stage stage) {
    List<String> hints = new ArrayList<>(stage.hints());
    Run run = runs.get(stage);
    Edit edit = run == null || run.verdict.failure() == null ? null : run.verdict.failure().edit();
    if (run != null && edit != null && run.cell.holds(edit.place())) {
      hints.add(
          "Change line "
              + run.cell.shown(edit.place()).line()
              + " from\n"
              + Text.prefix("  ", edit.before().strip())
              + (edit.after().isBlank()
                  ? "\nto nothing."
                  : "\nto\n" + Text.prefix("  ", edit.after().strip())));
    }
    return hints;
  }

  Output table(String typed) {
    return answer(
        typed,
        stage -> {
          if (stage.isTesting()) {
            return Output.text("A stage in which you write the tests has no trace.");
          }
          Run run = runs.get(stage);
          Sources sources = run == null ? notebook.upTo(stage) : run.sources;
          UnaryOperator<Place> shown = run == null ? place -> place : run.cell::shown;
          return new Insights(engine, engine.verdictsOn(sources))
              .trace(stage)
              .map(trace -> TraceTable.of(trace, shown))
              .orElse(
                  Output.text(
                      "There is no run of "
                          + stage.mention()
                          + " to show. It needs a cell with code that compiles."));
        });
  }

  private Output answer(String typed, Answer answer) {
    try {
      Stage stage = typed.isEmpty() ? last : engine.course().find(typed);
      return stage == null
          ? Output.text("Run a stage cell first, or name the stage, as in: hint(1)")
          : answer.about(stage);
    } catch (BadInput | CheckerFailed | IOException e) {
      return Output.text(String.valueOf(e.getMessage()));
    }
  }
}
