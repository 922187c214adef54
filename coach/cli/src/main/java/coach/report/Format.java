package coach.report;

import coach.grade.Score;
import java.time.Instant;

/** The forms in which one student's score can be given. Each is called a report. */
public enum Format {
  TEXT,
  JSON,
  JUNIT,
  GRADESCOPE,
  GITHUB,
  CLASSROOM50;

  public String of(Score score) {
    return switch (this) {
      case TEXT -> TextReport.of(score);
      case JSON -> JsonReport.of(score.feedback());
      case JUNIT -> JUnitReport.of(score);
      case GRADESCOPE -> GradescopeReport.of(score);
      case GITHUB -> GitHubReport.annotations(score);
      case CLASSROOM50 -> Classroom50Report.of(score, System.getenv(), Instant.now());
    };
  }

  /** A service must be given a report even of work that cannot be read, to show the student why. */
  public boolean isForService() {
    return this != TEXT && this != JSON;
  }

  /** Whether the service takes it for the student's grade. */
  public boolean isGrade() {
    return this == GRADESCOPE || this == CLASSROOM50;
  }
}
