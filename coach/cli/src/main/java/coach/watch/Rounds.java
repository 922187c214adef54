package coach.watch;

import static java.util.Objects.requireNonNull;

import coach.course.Assignment;
import coach.course.Stage;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Verdict;
import coach.workspace.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks one save: the stage in view first, so that its verdict comes at once, then the others. */
final class Rounds {
  private final List<Stage> chosen;
  private final Assignment assignment;
  private final Progress progress;
  private final Stuck stuck;
  private final Consumer<State> show;
  private final Map<Stage, Verdict> verdicts = new HashMap<>();
  private @Nullable Stage focus;
  private String news = "";
  private String lastAnswer = "";
  private boolean isRepeat;

  Rounds(
      List<Stage> chosen,
      Assignment assignment,
      Progress progress,
      Stuck stuck,
      Consumer<State> show) {
    this.chosen = chosen;
    this.assignment = assignment;
    this.progress = progress;
    this.stuck = stuck;
    this.show = show;
  }

  /** Shows the verdict on the stage in view, or on the next if it passes. Gives where it began. */
  int answer(Verdicts onSave) {
    Stage inView = focus;
    int from = inView == null ? 0 : chosen.indexOf(inView);
    boolean allPassed = inView == null && !verdicts.isEmpty();
    focus = firstNotPassing(chosen.subList(from, chosen.size()), onSave, null);
    if (focus == null) {
      // "All pass" is not said on trust.
      focus = firstNotPassing(chosen.subList(0, from), onSave, null);
      allPassed |= focus != null;
    }
    Verdict verdict = focus == null ? null : verdicts.get(focus);
    if (verdict == null || verdict.status() == Status.TODO) {
      news = ""; // The screen itself cheers.
    } else if (inView != null && chosen.indexOf(verdict.stage()) > from) {
      news =
          requireNonNull(verdicts.get(inView)).skipped()
              ? ""
              : inView.title() + " passes. Well done!";
    } else {
      news =
          allPassed
              ? broke(verdict.stage())
              : stuck.after(verdict, onSave.neededFor(verdict.stage()));
    }
    String answer = verdict + "" + onSave.notes();
    isRepeat = answer.equals(lastAnswer);
    lastAnswer = answer;
    publish(onSave);
    return from;
  }

  /**
   * What can wait, and is dropped for a newer save: the earlier stages, a closer look, the later
   * ones.
   */
  void followUp(int from, Insights insights) {
    Verdicts onSave = insights.verdicts();
    // A file that does not compile fails its earlier stages too, which is no news.
    Failure shown = focus == null ? null : requireNonNull(verdicts.get(focus)).failure();
    Stage earlier = firstNotPassing(chosen.subList(0, from), onSave, shown);
    if (earlier != null) {
      focus = earlier;
      news = requireNonNull(verdicts.get(earlier)).status() == Status.TODO ? "" : broke(earlier);
      isRepeat = false;
      lastAnswer = "";
      publish(onSave);
    }
    int next = focus == null ? chosen.size() : chosen.indexOf(focus);
    if (next > 0) {
      verdicts.computeIfPresent(
          chosen.get(next - 1), (stage, verdict) -> insights.withRemarks(verdict));
    }
    if (focus != null) {
      verdicts.computeIfPresent(focus, (stage, verdict) -> insights.withLine(verdict, chosen));
    }
    publish(onSave);
    for (Stage later : chosen.subList(Math.min(next + 1, chosen.size()), chosen.size())) {
      verdicts.put(later, progress.of(later, onSave));
    }
    publish(onSave);
  }

  @Nullable Stage focus() {
    return focus;
  }

  private @Nullable Stage firstNotPassing(
      List<Stage> stages, Verdicts onSave, @Nullable Failure alreadyShown) {
    for (Stage stage : stages) {
      Verdict verdict = progress.of(stage, onSave);
      if (verdict.status() != Status.FAILED || !Objects.equals(verdict.failure(), alreadyShown)) {
        verdicts.put(stage, verdict);
        if (!verdict.passed()) {
          return stage;
        }
      }
    }
    return null;
  }

  private static String broke(Stage stage) {
    return stage.title() + " passed before, but an edit has broken it again.";
  }

  private void publish(Verdicts onSave) {
    show.accept(
        new State(chosen, Map.copyOf(verdicts), focus, news, onSave.notes(), assignment, isRepeat));
  }
}
