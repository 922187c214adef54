package coach.verdict;

import coach.course.Course;
import coach.course.Lesson;
import coach.course.Stage;
import coach.sandbox.Place;
import java.io.Serializable;

/**
 * What checking one stage came to.
 *
 * @param finding what is wrong, if it did not pass, and where its members are
 * @param skipped whether {@code kata skip} filled it in
 */
public record Verdict(String id, Status status, Finding finding, boolean skipped)
    implements Serializable {
  public static Verdict of(Stage stage, Status status, Finding finding) {
    return new Verdict(stage.id(), status, finding, false);
  }

  public Stage stage() {
    return Course.find(id);
  }

  public boolean passed() {
    return status == Status.PASSED;
  }

  /** The line to look at, or else the top of the stage's file. */
  public Place place() {
    return finding.place() == null ? new Place(stage().file(), 1) : finding.place();
  }

  /** The whole plain text for this stage. */
  public String message() {
    return switch (status) {
      case PASSED -> skipped ? "Filled in by kata skip." : "Passed.";
      case TODO -> {
        Lesson lesson = Lesson.of(stage());
        yield (finding.words() + "\n\n" + lesson.task() + "\n\n" + lesson.example()).strip();
      }
      case CARRIED, FAILED -> finding.words();
    };
  }
}
