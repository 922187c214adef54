package coach.grade;

import coach.course.Stage;
import coach.intake.Work;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.source.Lexer;
import coach.source.Sources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that the reports say of one student's work, apart from points. It is plain data, so that a
 * results folder can keep it for a later run.
 *
 * @param stages empty if nothing was judged
 * @param notes each on one line
 * @param origins where each file was in the submission
 * @param unread the files that could not be graded
 */
public record WorkFeedback(
    List<StageFeedback> stages,
    List<String> notes,
    Sources sources,
    Map<String, String> origins,
    Set<String> unread) {
  public static WorkFeedback of(Grade grade) {
    Work work = grade.work();
    Map<String, List<Span>> members = new HashMap<>();
    List<StageFeedback> stages = new ArrayList<>();
    for (Verdict verdict : grade.verdicts()) {
      stages.add(
          StageFeedback.of(
              verdict,
              members.computeIfAbsent(
                  verdict.place().file(),
                  file -> Span.members(Lexer.code(work.sources().text(file).orElse("")))),
              work.setAside().containsKey(verdict.stage().file())));
    }
    return new WorkFeedback(
        stages, grade.notes(), work.sources(), work.origins(), work.setAside().keySet());
  }

  /** For work that is not there, or that we failed to judge. */
  static WorkFeedback none(String why) {
    return new WorkFeedback(
        List.of(), List.of(Escape.line(why)), new Sources(Map.of()), Map.of(), Set.of());
  }

  WorkFeedback noting(List<String> more) {
    List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new WorkFeedback(stages, all, sources, origins, unread);
  }

  /** A file's path, as the student knows it. */
  public String origin(String file) {
    return Escape.line(origins.getOrDefault(file, Stage.path(file)));
  }

  public boolean isUnread(StageFeedback stage) {
    return unread.contains(stage.stage().file());
  }

  public boolean isBegun() {
    return stages.stream().anyMatch(each -> each.status() != Status.TODO);
  }

  /** The first stage that does not pass. */
  public Optional<StageFeedback> current() {
    return stages.stream().filter(each -> each.status() != Status.PASSED).findFirst();
  }
}
