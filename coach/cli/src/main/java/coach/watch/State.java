package coach.watch;

import coach.course.Assignment;
import coach.course.Stage;
import coach.result.Failure;
import coach.result.Verdict;
import coach.screen.Screen;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the watcher knows.
 *
 * @param verdicts the latest of each stage that has been checked
 * @param focus the stage in view, unless all have passed
 * @param news what has just happened, or ""
 * @param isRepeat whether the save before this one came to the same
 */
public record State(
    List<Stage> chosen,
    Map<Stage, Verdict> verdicts,
    @Nullable Stage focus,
    String news,
    List<Failure> notes,
    Assignment assignment,
    boolean isRepeat) {
  public State(
      List<Stage> chosen,
      Map<Stage, Verdict> verdicts,
      @Nullable Stage focus,
      String news,
      List<Failure> notes) {
    this(chosen, verdicts, focus, news, notes, Assignment.none(chosen.get(0).course()), false);
  }

  /** The screen of the stage in view. Earlier stages count as they were last seen. */
  public Screen screen() {
    List<Verdict> shown =
        chosen.stream()
            .map(verdicts::get)
            .filter(Objects::nonNull)
            .filter(verdict -> verdict.passed() || verdict.stage().equals(focus))
            .toList();
    return new Screen(chosen, shown, notes, assignment);
  }

  /** All of it as text, for where there is no terminal. */
  public String text() {
    return (news.isEmpty() ? "" : news + "\n\n") + screen().coloured();
  }
}
