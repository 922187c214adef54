package coach.grade;

import coach.intake.Label;
import coach.intake.Submission;
import coach.screen.Escape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What grading one of a class's submissions came to.
 *
 * @param grade null after a fault of ours, which must never look like a student's zero
 */
public record Graded(Submission submission, @Nullable Grade grade, String fault) {
  /** The little that is kept of each student until the whole class is done. */
  public record Row(String student, Label label, @Nullable BigDecimal score, String note) {}

  public Row row() {
    List<String> notes =
        new ArrayList<>(grade == null ? List.of("Not graded. " + fault) : grade.notes());
    if (submission.attempts() > 1) {
      notes.add("The latest of " + submission.attempts() + " attempts counts.");
    }
    return new Row(
        submission.student(),
        submission.label(),
        grade == null ? null : grade.score(),
        Escape.line(String.join(" ", notes)));
  }
}
