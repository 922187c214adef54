package coach.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that a download holds of one student.
 *
 * @param student a name that no one else in the class has, and that is safe to print
 * @param attempts the earliest first
 */
public record Submission(String student, List<Attempt> attempts) {
  /** What was handed in at one time. */
  public record Attempt(Label label, List<Upload> uploads) {}

  /** Where the order of attempts is not known, they are read as one, and differences are noted. */
  static Submission of(String student, List<Lms.Labelled> all) {
    boolean inOrder = all.stream().noneMatch(each -> each.label().submitted().isEmpty());
    Map<String, List<Lms.Labelled>> byTime = new TreeMap<>();
    all.stream()
        .sorted(Comparator.comparingLong(each -> each.upload().order()))
        .forEach(
            each ->
                byTime
                    .computeIfAbsent(
                        inOrder ? each.label().submitted() : "", time -> new ArrayList<>())
                    .add(each));
    return new Submission(student, byTime.values().stream().map(Submission::attempt).toList());
  }

  /** Feedback answers the last upload that can hold it, where the LMS names it after one. */
  private static Attempt attempt(List<Lms.Labelled> files) {
    Label last = files.get(files.size() - 1).label();
    Label answered =
        files.stream()
            .map(Lms.Labelled::label)
            .filter(each -> each.shownAs().matches("(?is).*\\.(java|zip|ipynb|txt)"))
            .reduce((earlier, later) -> later)
            .orElse(last);
    return new Attempt(
        last.answeredAs(answered.feedbackPrefix(), answered.shownAs()),
        files.stream()
            .map(Lms.Labelled::upload)
            .filter(each -> !Submitters.isReceipt(each.entry()))
            .toList());
  }

  public Attempt latest() {
    return attempts.get(attempts.size() - 1);
  }
}
