package coach.grade;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** What grading one of a class came to. */
public record Graded(ToGrade who, Checked work, Score score) {
  /**
   * The little that is kept of each student until the whole class is done.
   *
   * @param score on the scale of the scheme, or null for none
   */
  public record Row(
      Student student,
      @Nullable BigDecimal score,
      String note,
      boolean isExcused,
      boolean isOurFault,
      boolean isTimeUnknown) {}

  public Row row() {
    return new Row(
        who.student(),
        score.value(),
        String.join(" ", score.notes()),
        score.isExcused(),
        work.isOurFault(),
        score.isTimeUnknown());
  }
}
