package coach.screen;

import coach.course.Course;
import coach.result.Input;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A plugin that says how a course's own values look, in a trace and in a notebook. */
public interface Views {
  /**
   * A value as a trace shows it.
   *
   * @param picture on several lines; or "", if that would be too tall
   * @param sketch on one line
   */
  record Drawn(String picture, String sketch) {}

  static Views of(Course course) {
    return course.plugins(Views.class).stream().findFirst().orElse(new Views() {});
  }

  /** It must run no code of the learner's. */
  default Optional<Drawn> draw(@Nullable Object value) {
    return Optional.empty();
  }

  /** The name of a record that is clear from its values alone, as in (1, 2); or "". */
  default String bareRecord() {
    return "";
  }

  /**
   * As a recursive call begins: a way to say what is wrong with its result, if the course knows.
   */
  default Function<String, Optional<String>> doubts(
      String className, String method, @Nullable Object[] arguments) {
    return result -> Optional.empty();
  }

  /** For a notebook: in place of an input's picture in text, or else below the words. */
  default Optional<Output> picture(Input input) {
    return Optional.empty();
  }
}
