package coach.report;

import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.grade.WorkFeedback;
import coach.screen.Escape;

/** A score as Markdown: a student's feedback.md, and the page that a CI service shows. */
public final class MarkdownReport {
  /** GitHub takes 125,000 characters for a release, and more for the summary of a step. */
  private static final int LONGEST_PAGE = 120_000;

  private MarkdownReport() {}

  public static String forService(Score score) {
    return of("Score", score, LONGEST_PAGE);
  }

  static String of(String title, Score score) {
    return of(title, score, Integer.MAX_VALUE);
  }

  private static String of(String title, Score score, int longest) {
    WorkFeedback feedback = score.feedback();
    StringBuilder text = new StringBuilder("# " + Escape.markdown(title) + ": " + score.tally());
    score
        .comments()
        .forEach(each -> text.append("\n\nFrom your instructor: ").append(Escape.markdown(each)));
    score.notesWithScale().forEach(each -> text.append("\n\nNote: ").append(Escape.markdown(each)));
    text.append(
        feedback.stages().isEmpty() ? "" : "\n\n| Stage | Status | Points |\n|---|---|---|");
    feedback.stages().forEach(each -> text.append("\n").append(row(score, each)));
    for (StageFeedback each : TextReport.worthExplaining(feedback)) {
      String section = section(feedback, each);
      if (text.length() + section.length() < longest) {
        text.append(section);
      }
    }
    return text + "\n";
  }

  private static String row(Score score, StageFeedback each) {
    String stage = each.stage().number() + " " + each.id();
    return "| " + String.join(" | ", stage, each.standing(), score.fraction(each)) + " |";
  }

  private static String section(WorkFeedback feedback, StageFeedback each) {
    return ("\n\n## " + each.stage().title() + " (" + each.standing() + ")\n\n")
        + Escape.block(TextReport.explanation(feedback, each))
        + (each.trace().isEmpty()
            ? ""
            : "\n\n<details><summary>Trace: your code, line by line as it ran</summary>\n\n"
                + Escape.block(each.trace())
                + "\n\n</details>");
  }
}
