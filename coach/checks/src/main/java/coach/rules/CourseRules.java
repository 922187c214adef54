package coach.rules;

import coach.course.Course;
import coach.evidence.HelperWatch;
import coach.evidence.Wording;
import java.util.List;
import java.util.Map;

/** A plugin with what a course knows of its own learners' mistakes, and of their style. */
public interface CourseRules {
  static CourseRules of(Course course) {
    return course.plugins(CourseRules.class).stream().findFirst().orElse(new CourseRules() {});
  }

  /** Each proposes a cause for a failure. */
  default List<Reading.Rule> slips() {
    return List.of();
  }

  /** Each may have something to say of code that passes. */
  default List<Reading.Rule> remarks() {
    return List.of();
  }

  /** What its slips say, by the ids that they use. */
  default Map<String, Wording> slipWords() {
    return Map.of();
  }

  default Map<String, Wording> remarkWords() {
    return Map.of();
  }

  /** A new watch, for one look at one failure. */
  default HelperWatch helperWatch() {
    return HelperWatch.NONE;
  }
}
