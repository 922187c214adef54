package coach.intake;

import coach.course.Course;
import java.util.List;

/**
 * What a download holds of one attempt, still packed.
 *
 * @param whyAbsent "" unless the download only mentions the attempt, and lacks its files
 */
public record Submission(Receipt receipt, List<Upload> uploads, String whyAbsent) {
  public HandedIn unpack(Course course) {
    return whyAbsent.isEmpty() ? Unpacking.of(course, uploads) : HandedIn.unreadable(whyAbsent);
  }

  /** Higher for a later one, where the download numbers its files; or 0. */
  public long order() {
    return uploads.stream().mapToLong(Upload::order).max().orElse(0);
  }
}
