package coach.grade;

import coach.course.Text;
import coach.engine.CheckerFailed;
import coach.engine.Engine;
import coach.intake.Label;
import coach.intake.Upload;
import coach.intake.Work;
import java.util.List;

/**
 * Grades one student of a class.
 *
 * @param quick whether to leave out what no score depends on
 */
public record Grader(Scoring scoring, boolean quick) {
  /** Never fails: a fault of ours leaves the student without a score, and with a note. */
  public Graded grade(ToGrade who, Engine engine) {
    Checked work = Checked.NOTHING;
    if (who.counts() instanceof HandIn.Fresh fresh) {
      work = check(fresh, who.decisions(), engine);
    } else if (who.counts() instanceof HandIn.Kept kept) {
      work = kept.saved().get();
    }
    List<String> shared =
        who.partner().isEmpty()
            ? List.of()
            : List.of("Graded on the work of " + who.partner() + ".");
    Checked noted =
        new Checked(work.workId(), work.submitted(), work.late(), work.feedback().noting(shared));
    return new Graded(who, work, scoring.of(noted, who.decisions()));
  }

  private Checked check(HandIn.Fresh fresh, Decisions decisions, Engine engine) {
    Attempts attempts = new Attempts(fresh.submission().latest(), List.of());
    String workId = fresh.submission().student();
    WorkFeedback feedback;
    try {
      attempts = Attempts.of(fresh.submission(), scoring.deadline().after(decisions), decisions);
      List<Upload> uploads = attempts.counts().uploads();
      workId = uploads.isEmpty() ? workId : uploads.get(0).entry().name();
      Work work = Work.read(uploads, scoring.scheme().stages());
      feedback = WorkFeedback.of(Grade.of(work, scoring.scheme(), engine, quick));
    } catch (CheckerFailed e) {
      feedback = WorkFeedback.none("Not graded. " + e.getMessage());
    } catch (RuntimeException | StackOverflowError e) {
      feedback =
          WorkFeedback.none(
              "Not graded. kata itself failed, which is no verdict on the code: "
                  + Text.cut(e.toString(), 300));
    }
    Label label = attempts.counts().label();
    return new Checked(
        workId,
        label.submitted().isEmpty() ? fresh.submitted() : label.submitted(),
        label.late().isEmpty() ? fresh.late() : label.late(),
        feedback.noting(attempts.notes()));
  }
}
