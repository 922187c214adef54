package coach.report;

import coach.grade.Checked;
import coach.grade.Decision;
import coach.grade.Graded;
import coach.grade.HandIn;
import coach.grade.Student;
import coach.grade.ToGrade;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a results folder keeps of one student, so that a later run can do without their work.
 *
 * @param partner whose work it is, if not their own; or ""
 * @param attempts how many there were to choose from
 * @param choseBy the rows of the decisions that held when one was chosen
 * @param isFirstFormat whether their feedback.md is still that of a run which saved none of this
 */
record Saved(
    Student student,
    String folder,
    Checked work,
    String partner,
    int attempts,
    List<String> choseBy,
    boolean isFirstFormat) {
  static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  static Saved of(Graded graded, String folder, boolean isFirstFormat) {
    ToGrade who = graded.who();
    String partner = who.partner();
    int attempts = 0;
    List<String> choseBy = who.decisions().all().stream().map(Decision::row).toList();
    if (who.counts() instanceof HandIn.Fresh fresh) {
      attempts = fresh.submission().attempts().size();
    } else if (who.counts() instanceof HandIn.Kept kept) {
      attempts = kept.attempts();
      choseBy = kept.choseBy();
      partner = partner.isEmpty() ? kept.partner() : partner;
    }
    return new Saved(
        who.student(), folder, graded.work(), partner, attempts, choseBy, isFirstFormat);
  }

  /** The work is read again when it is wanted, so that a whole class's is never in memory. */
  ToGrade toGrade(Supplier<Checked> again) {
    boolean hasCode = work.feedback().isBegun();
    return ToGrade.of(
        student,
        new HandIn.Kept(again, work.submitted(), work.late(), partner, hasCode, attempts, choseBy));
  }
}
