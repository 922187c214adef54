package coach.grade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.intake.Work;
import coach.result.Status;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that the reports say of one piece of work, apart from points.
 *
 * @param stages empty if nothing was judged
 * @param notes each on one line
 */
public record WorkFeedback(Work work, List<StageFeedback> stages, List<String> notes) {
  /** Has the judge look at those of the stages whose files are not in doubt. */
  public static WorkFeedback of(
      Work work, List<Stage> set, Function<List<Stage>, Judgement> judge) {
    Judgement judgement =
        judge.apply(set.stream().filter(each -> !work.doubts().containsKey(each.file())).toList());
    Iterator<StageFeedback> judged = judgement.stages().iterator();
    List<StageFeedback> stages = new ArrayList<>();
    for (Stage stage : set) {
      Work.Doubt doubt = work.doubts().get(stage.file());
      stages.add(doubt == null ? judged.next() : StageFeedback.unread(stage, doubt.why()));
    }
    List<String> notes = new ArrayList<>(work.notes());
    notes.addAll(judgement.notes());
    stages.stream()
        .filter(StageFeedback::isUnjudged)
        .collect(
            groupingBy(
                StageFeedback::waitsFor,
                LinkedHashMap::new,
                mapping(StageFeedback::id, joining(", "))))
        .forEach((earlier, later) -> notes.add(notJudged(earlier, later)));
    String skipped =
        stages.stream()
            .filter(StageFeedback::skipped)
            .map(StageFeedback::id)
            .collect(joining(", "));
    if (!skipped.isEmpty()) {
      notes.add("Filled in by kata skip, and so worth nothing: " + skipped + ".");
    }
    return new WorkFeedback(work, stages, notes.stream().map(Escape::line).distinct().toList());
  }

  /** With no memory of earlier verdicts. */
  public static WorkFeedback of(Work work, List<Stage> set, Engine engine, boolean quick) {
    return of(work, set, stages -> Judgement.of(work.sources(), stages, List.of(), engine, quick));
  }

  /** For work that is not there, or that we failed to judge. */
  public static WorkFeedback none(String why) {
    return new WorkFeedback(Work.of(new Sources(Map.of())), List.of(), List.of(Escape.line(why)));
  }

  private static String notJudged(List<Stage> earlier, String later) {
    return "These could not be judged until "
        + earlier.stream().map(Stage::mention).collect(joining(", "))
        + (earlier.size() == 1 ? " is" : " are")
        + " right, and may be right themselves: "
        + later
        + ".";
  }

  /** Without what would give a hidden test away. */
  public WorkFeedback keepingSecrets() {
    return new WorkFeedback(
        work, stages.stream().map(StageFeedback::keepingSecrets).toList(), notes);
  }

  public Sources sources() {
    return work.sources();
  }

  /** A file's path, as the student knows it. */
  public String origin(String file) {
    return Escape.line(work.origin(file));
  }

  /** Whether the stage has no file that we could judge. */
  public boolean isUnread(StageFeedback stage) {
    return work.isRefused() || work.doubts().containsKey(stage.stage().file());
  }

  public boolean isBegun() {
    return stages.stream().anyMatch(each -> each.status() != Status.TODO);
  }

  /** The first stage that does not pass. */
  public Optional<StageFeedback> current() {
    return stages.stream().filter(each -> each.status() != Status.PASSED).findFirst();
  }
}
