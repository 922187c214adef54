package coach.report;

import coach.grade.Grade;
import coach.result.Verdict;
import coach.screen.Escape;
import java.util.List;
import java.util.Map;

/** A grade as JUnit XML. GitLab shows only names and the text of elements, so all is in those. */
final class JUnitReport {
  private record Case(String track, String name, String file, boolean failed, String text) {}

  private JUnitReport() {}

  static String of(Grade grade) {
    List<Case> cases = grade.verdicts().stream().map(verdict -> caseOf(grade, verdict)).toList();
    return Template.named("junit.xml")
        .fill(
            Map.of(
                "tally", grade.tally(),
                "tests", cases.size(),
                "failures", cases.stream().filter(Case::failed).count(),
                "cases", cases,
                "notes", String.join("\n", grade.notes())));
  }

  private static Case caseOf(Grade grade, Verdict verdict) {
    String points =
        Grade.standing(verdict) + ", " + grade.earned(verdict) + "/" + grade.worth(verdict);
    return new Case(
        verdict.stage().track(),
        verdict.stage().title(),
        Escape.line(grade.work().origin(verdict.place().file())),
        !grade.scheme().earns(verdict),
        Escape.log(points + "\n\n" + TextReport.explanation(grade, verdict)));
  }
}
