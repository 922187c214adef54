package coach.grade;

import coach.intake.Submission;
import coach.intake.Work;
import java.util.List;
import java.util.function.Supplier;

/** Where a student's work is to come from. */
public sealed interface HandIn {
  /** In the download. Its time, and whether it is late, are for where that does not tell them. */
  record Fresh(Submission submission, String submitted, String late) implements HandIn {}

  /**
   * Judged by an earlier run. Only a little of it is held in memory.
   *
   * @param partner whose work it is, if not the student's own; or ""
   * @param attempts how many there were to choose from
   * @param choseBy the rows of the decisions that held when one was chosen
   */
  record Kept(
      Supplier<Checked> saved,
      String submitted,
      String late,
      String partner,
      boolean hasCode,
      int attempts,
      List<String> choseBy)
      implements HandIn {
    boolean mayHaveMissed(Decision decision) {
      return attempts > 1 && !choseBy.contains(decision.row());
    }
  }

  /** The student is known only from the gradebook or the decisions. */
  record Nothing() implements HandIn {}

  default boolean holdsOwnCode() {
    return this instanceof Fresh fresh
        ? fresh.submission().attempts().stream().anyMatch(each -> Work.holdsCode(each.uploads()))
        : this instanceof Kept kept && kept.hasCode() && kept.partner().isEmpty();
  }
}
