package coach.report;

import coach.grade.Grade;
import java.time.Instant;

/** The forms in which one grade can be given. */
public enum Format {
  TEXT,
  JSON,
  JUNIT,
  GRADESCOPE,
  GITHUB,
  CLASSROOM50;

  public String of(Grade grade) {
    return switch (this) {
      case TEXT -> TextReport.of(grade);
      case JSON -> JsonReport.of(grade.results());
      case JUNIT -> JUnitReport.of(grade);
      case GRADESCOPE -> GradescopeReport.of(grade);
      case GITHUB -> GitHubReport.annotations(grade);
      case CLASSROOM50 -> Classroom50Report.of(grade, System.getenv(), Instant.now());
    };
  }

  /** A service must be given a report even of work that cannot be read, to show the student why. */
  public boolean isForService() {
    return this != TEXT && this != JSON;
  }
}
