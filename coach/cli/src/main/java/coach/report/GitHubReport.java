package coach.report;

import coach.course.Text;
import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.result.Status;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.List;

/** A score as the workflow commands that make GitHub Actions annotate lines. */
final class GitHubReport {
  private static final int LONGEST_MESSAGE = 4000;

  private GitHubReport() {}

  /** Every line is one command of ours, so no line can be a command of a student's. */
  static String annotations(Score score) {
    List<String> lines = new ArrayList<>();
    lines.add("::notice title=Score::" + score.tally());
    score.notes().forEach(note -> lines.add("::warning title=Note::" + message(note)));
    for (StageFeedback each : score.feedback().stages()) {
      if (each.status() == Status.FAILED) {
        lines.add(
            "::error file="
                + property(score.feedback().origin(each.place().file()))
                + (each.from() < 1 ? "" : ",line=" + each.from())
                + (each.to() > each.from() ? ",endLine=" + each.to() : "")
                + ",title="
                + property(each.stage().title())
                + "::"
                + message(each.message()));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  private static String message(String text) {
    return Escape.log(Text.cut(text, LONGEST_MESSAGE))
        .replace("%", "%25")
        .replace("\r", "%0D")
        .replace("\n", "%0A");
  }

  private static String property(String text) {
    return message(text).replace(":", "%3A").replace(",", "%2C");
  }
}
