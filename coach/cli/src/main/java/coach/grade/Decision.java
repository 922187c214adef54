package coach.grade;

import coach.course.Stage;
import coach.screen.Escape;
import java.math.BigDecimal;
import java.time.ZonedDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One row of an instructor's decisions.
 *
 * @param row as it was written, to name it by
 * @param number the points, or which attempt
 * @param time the new deadline, or that of the attempt
 */
public record Decision(
    String row,
    String student,
    Kind kind,
    @Nullable Stage stage,
    String value,
    BigDecimal number,
    @Nullable ZonedDateTime time,
    String comment) {
  /** What is decided. */
  public enum Kind {
    STAGE,
    TOTAL,
    ADD,
    DUE,
    ATTEMPT,
    SAME_AS,
    EXCUSED,
    COMMENT;

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The rest is about a person, and is no partner's business. */
    boolean isAboutTheWork() {
      return this != SAME_AS && this != EXCUSED && this != COMMENT;
    }
  }

  Decision withoutComment() {
    return new Decision(row, student, kind, stage, value, number, time, "");
  }

  /** A sentence on why it could not be carried out. */
  String problem(String why) {
    return Escape.line("The decision \"" + row + "\" was not applied: " + why + ".");
  }
}
