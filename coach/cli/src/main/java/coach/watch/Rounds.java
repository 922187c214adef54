package coach.watch;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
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
  private final Progress progress;
  private final Consumer<State> show;
  private final Map<Stage, Verdict> verdicts = new HashMap<>();
  private @Nullable Stage focus;
  private String news = "";

  Rounds(List<Stage> chosen, Progress progress, Consumer<State> show) {
    this.chosen = chosen;
    this.progress = progress;
    this.show = show;
  }

  void check(Verdicts onSave) {
    Map<Stage, Verdict> before = Map.copyOf(verdicts);
    Stage inView = focus;
    int from = inView == null ? 0 : chosen.indexOf(inView);
    news = "";
    focus = firstNotPassing(chosen.subList(from, chosen.size()), onSave, null);
    if (inView != null && !inView.equals(focus)) {
      news = inView.title() + " passes. Well done!";
    } else if (inView == null
        && focus != null
        && before.containsKey(focus)
        && requireNonNull(before.get(focus)).passed()) {
      news = broke(focus);
    }
    publish(onSave);

    // A file that does not compile fails its earlier stages too, which is no news.
    Failure shown = focus == null ? null : requireNonNull(verdicts.get(focus)).failure();
    Stage earlier = firstNotPassing(chosen.subList(0, from), onSave, shown);
    if (earlier != null) {
      focus = earlier;
      news = broke(earlier);
    }
    publish(onSave);

    for (Stage later :
        chosen.subList(focus == null ? chosen.size() : chosen.indexOf(focus), chosen.size())) {
      verdicts.put(later, progress.of(later, onSave));
    }
    publish(onSave);
  }

  @Nullable Stage focus() {
    return focus;
  }

  private @Nullable Stage firstNotPassing(
      List<Stage> stages, Verdicts onSave, @Nullable Failure known) {
    for (Stage stage : stages) {
      Verdict verdict = progress.of(stage, onSave);
      if (verdict.status() != Status.FAILED || !Objects.equals(verdict.failure(), known)) {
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
    show.accept(new State(chosen, Map.copyOf(verdicts), focus, news, onSave.notes()));
  }
}
