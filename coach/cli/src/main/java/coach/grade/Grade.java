package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Exam;
import coach.engine.Results;
import coach.intake.Inert;
import coach.intake.Work;
import coach.verdict.Finding;
import coach.verdict.Status;
import coach.verdict.Text;
import coach.verdict.Verdict;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** One student's work, its verdicts, and the points that they come to. */
public record Grade(Work work, Results results, Scheme scheme) {
  /**
   * Checks the work.
   *
   * @throws OurFault if the checking itself goes wrong
   */
  public static Grade of(Work work, Scheme scheme, Engine engine) {
    Exam exam = engine.exam(work.sources());
    List<Verdict> verdicts = new ArrayList<>();
    for (Stage stage : scheme.stages()) {
      String why = work.setAside().get(stage.file());
      verdicts.add(
          why == null
              ? exam.verdict(stage)
              : Verdict.of(stage, Status.TODO, Finding.of(Text.wrap(why))));
    }
    return new Grade(work, new Results(verdicts, exam.notes()), scheme);
  }

  public List<Verdict> verdicts() {
    return results.verdicts();
  }

  public BigDecimal score() {
    return scheme.worth(verdicts().stream().filter(scheme::earns).map(Verdict::stage).toList());
  }

  public BigDecimal worth(Verdict verdict) {
    return Scheme.rounded(scheme.worth(List.of(verdict.stage())));
  }

  public BigDecimal earned(Verdict verdict) {
    return scheme.earns(verdict) ? worth(verdict) : BigDecimal.ZERO;
  }

  /** As in "27 of 29". */
  public String tally() {
    return Scheme.rounded(score()) + " of " + Scheme.rounded(scheme.max());
  }

  /** The status, or "skipped". */
  public static String standing(Verdict verdict) {
    return verdict.skipped() ? "skipped" : verdict.status().label();
  }

  /** What the score alone does not tell, each on one line. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>(work.notes());
    results.notes().stream().limit(3).map(Grade::summary).forEach(notes::add);
    String skipped =
        verdicts().stream().filter(Verdict::skipped).map(Verdict::id).collect(joining(", "));
    if (!skipped.isEmpty()) {
      notes.add("Filled in by kata skip, and so worth nothing: " + skipped + ".");
    }
    return notes.stream().map(Inert::line).distinct().toList();
  }

  private static String summary(Finding finding) {
    String what = finding.text().split("\n\n", 2)[0].replaceFirst(":$", ".");
    return Text.cut(finding.cause() == null ? what : what + " " + finding.cause(), 300);
  }
}
