package coach.report;

import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.screen.Escape;
import java.util.List;
import java.util.Map;

/**
 * A score as JUnit XML. GitLab shows only names and the text of elements, and knows a test again by
 * its names. So the points are in the text, and no name ever changes.
 */
final class JUnitReport {
  private record Case(String track, String name, String file, boolean failed, String text) {}

  private JUnitReport() {}

  static String of(Score score) {
    List<Case> cases = score.feedback().stages().stream().map(each -> caseOf(score, each)).toList();
    return Template.named("junit.xml")
        .fill(
            Map.of(
                "tally", score.tally(),
                "tests", cases.size(),
                "failures", cases.stream().filter(Case::failed).count(),
                "cases", cases,
                "notes", score.notes()));
  }

  private static Case caseOf(Score score, StageFeedback each) {
    return new Case(
        each.stage().track(),
        each.stage().title(),
        score.feedback().origin(each.place().file()),
        !score.scheme().earns(each),
        Escape.log(
            String.join(
                "\n\n",
                each.standing() + ", " + score.fraction(each),
                TextReport.explanation(score.feedback(), each),
                "Score: " + score.tally())));
  }
}
