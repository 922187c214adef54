package coach.grade;

import coach.course.Sources;
import coach.course.Stage;
import coach.result.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds work that is the same as the course's answers, or a classmate's. It changes no score. */
public final class Copying {
  public static final String REFERENCE = "the reference";
  public static final String SECOND = "the second way";

  /**
   * A student whose work on a track is the same as another's.
   *
   * @param answer the course's own, if that is what it is the same as
   */
  public record Flag(
      String student, String other, @Nullable Sources answer, String track, int percent) {}

  private record Seen(String name, @Nullable Sources answer, CodeFingerprint print) {}

  private final Map<String, List<Seen>> byTrack = new HashMap<>();
  private final Set<Attempt> compared = new HashSet<>();
  private final List<Flag> flags = new ArrayList<>();
  private final List<Stage> set;

  public Copying(List<Stage> stages) {
    set = stages.stream().filter(stage -> !stage.isTesting()).toList();
  }

  /** Partners share one piece of work, which is compared once. A skipped stage is no secret. */
  public void add(String student, Attempt attempt, WorkFeedback feedback) {
    if (!compared.add(attempt)) {
      return;
    }
    feedback.stages().stream()
        .filter(each -> each.status() != Status.TODO && !each.skipped())
        .map(StageFeedback::stage)
        .filter(set::contains)
        .collect(Collectors.groupingBy(Stage::track, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (track, stages) ->
                compare(student, track, CodeFingerprint.of(feedback.sources(), stages)));
  }

  public List<Flag> flags() {
    return flags;
  }

  private void compare(String student, String track, CodeFingerprint print) {
    if (!print.isTelling()) {
      return;
    }
    List<Seen> seen = byTrack.computeIfAbsent(track, this::answers);
    for (Seen other : seen) {
      OptionalInt percent = print.sameAs(other.print());
      if (percent.isPresent()) {
        flags.add(new Flag(student, other.name(), other.answer(), track, percent.getAsInt()));
        return;
      }
    }
    seen.add(new Seen(student, null, print));
  }

  private List<Seen> answers(String track) {
    List<Stage> stages = set.stream().filter(stage -> stage.track().equals(track)).toList();
    return new ArrayList<>(
        List.of(
            new Seen(
                REFERENCE,
                stages.get(0).course().reference(),
                CodeFingerprint.of(stages.get(0).course().reference(), stages)),
            new Seen(
                SECOND,
                stages.get(0).course().second(),
                CodeFingerprint.of(stages.get(0).course().second(), stages))));
  }
}
