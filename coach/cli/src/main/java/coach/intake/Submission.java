package coach.intake;

import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/**
 * The attempt of one student that counts.
 *
 * @param student a name that no one else in the class has, and that is safe to print
 * @param attempts how many the download holds
 */
public record Submission(String student, Label label, List<Upload> uploads, int attempts) {
  /** Where the order of attempts is not known, they are all read, and differences are noted. */
  static Submission latest(String student, List<Lms.Labelled> all) {
    TreeSet<String> times = new TreeSet<>();
    all.forEach(each -> times.add(each.label().submitted()));
    boolean inOrder = !times.contains("");
    List<Lms.Labelled> last =
        all.stream()
            .filter(each -> !inOrder || each.label().submitted().equals(times.last()))
            .sorted(Comparator.comparingLong(each -> each.upload().order()))
            .toList();
    return new Submission(
        student,
        last.get(last.size() - 1).label(),
        last.stream()
            .map(Lms.Labelled::upload)
            .filter(each -> !Paperwork.isReceipt(each.entry()))
            .toList(),
        inOrder ? times.size() : 1);
  }
}
