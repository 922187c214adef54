package coach.grade;

/**
 * The attempt that counts, once it has been judged.
 *
 * @param workId the same for partners, who share one piece of work; or "" if there is none
 * @param submitted when, or ""
 * @param late what the LMS says: "yes", "no" or ""
 */
public record Checked(String workId, String submitted, String late, WorkFeedback feedback) {
  static final Checked NOTHING =
      new Checked("", "", "", WorkFeedback.none("Nothing was handed in."));

  /** A fault of ours must never look like a student's zero. */
  public boolean isOurFault() {
    return !workId.isEmpty() && feedback.stages().isEmpty();
  }
}
