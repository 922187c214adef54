package coach.grade;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.engine.Results;
import coach.engine.Verdicts;
import coach.intake.Work;
import coach.result.Failure;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.screen.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** One student's work, its verdicts, and the points that they come to. */
public record Grade(Work work, Results results, Scheme scheme) {
  /**
   * Checks the work.
   *
   * @throws CheckerFailed if the checking itself goes wrong
   */
  public static Grade of(Work work, Scheme scheme, Engine engine) {
    Verdicts judged = engine.verdictsOn(work.sources());
    List<Verdict> verdicts = new ArrayList<>();
    for (Stage stage : scheme.stages()) {
      String why = work.setAside().get(stage.file());
      verdicts.add(
          why == null
              ? judged.verdict(stage)
              : Verdict.of(stage, Status.TODO).with(Failure.note(why)));
    }
    return new Grade(work, new Results(verdicts, judged.notes()), scheme);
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
    return notes.stream().map(Escape::line).distinct().toList();
  }

  private static String summary(Failure failure) {
    String what = Message.headline(failure).replaceFirst(":$", ".");
    return Text.cut(failure.cause() == null ? what : what + " " + failure.cause(), 300);
  }
}
