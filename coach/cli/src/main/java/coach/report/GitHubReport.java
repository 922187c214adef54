package coach.report;

import coach.course.Text;
import coach.grade.Grade;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.screen.Message;
import java.util.ArrayList;
import java.util.List;

/** A grade as the workflow commands that make GitHub Actions annotate lines, and as a summary. */
public final class GitHubReport {
  private static final int LONGEST_MESSAGE = 4000;

  private GitHubReport() {}

  /** Every line is one command of ours, so no line can be a command of a student's. */
  static String annotations(Grade grade) {
    List<String> lines = new ArrayList<>();
    lines.add("::notice title=Score::" + grade.tally());
    grade.notes().forEach(note -> lines.add("::warning title=Note::" + message(note)));
    for (Verdict verdict : grade.verdicts()) {
      if (verdict.status() == Status.FAILED) {
        lines.add(
            "::error file="
                + property(Escape.line(grade.work().origin(verdict.place().file())))
                + ",line="
                + Math.max(1, verdict.place().line())
                + ",title="
                + property(verdict.stage().title())
                + "::"
                + message(Message.of(verdict).text()));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  public static String summary(Grade grade) {
    return MarkdownReport.of("Score", grade);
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
