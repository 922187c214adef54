package coach.watch;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.result.Failure;
import coach.result.Verdict;
import coach.screen.Screen;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the watcher knows.
 *
 * @param verdicts the latest of each stage that has been checked
 * @param focus the stage in view, unless all have passed
 * @param news what has just happened, or ""
 */
public record State(
    List<Stage> chosen,
    Map<Stage, Verdict> verdicts,
    @Nullable Stage focus,
    String news,
    List<Failure> notes) {
  /** The screen of the stage in view. Earlier stages count as they were last seen. */
  public Screen screen() {
    return new Screen(
        chosen,
        chosen.stream()
            .map(verdicts::get)
            .filter(Objects::nonNull)
            .filter(verdict -> verdict.passed() || verdict.stage().equals(focus))
            .toList(),
        notes);
  }

  /** All of it as text, for where there is no terminal. */
  public String text() {
    return Stream.of(news, screen().coloured().strip())
            .filter(part -> !part.isEmpty())
            .collect(joining("\n\n"))
        + "\n";
  }
}
