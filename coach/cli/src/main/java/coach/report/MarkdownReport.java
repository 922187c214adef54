package coach.report;

import static java.util.stream.Collectors.joining;

import coach.grade.Grade;
import coach.result.Verdict;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A grade as Markdown: a student's feedback.md, and the summary of a GitHub Actions step. */
final class MarkdownReport {
  private MarkdownReport() {}

  static String of(String title, Grade grade) {
    List<String> parts = new ArrayList<>();
    parts.add("# " + Escape.markdown(title) + ": " + grade.tally());
    grade.notes().forEach(note -> parts.add("Note: " + Escape.markdown(note)));
    parts.add(
        "| Stage | Status | Points |\n|---|---|---|\n"
            + grade.verdicts().stream().map(verdict -> row(grade, verdict)).collect(joining("\n")));
    for (Verdict verdict : TextReport.worthExplaining(grade)) {
      parts.add("## " + verdict.stage().title() + " (" + Grade.standing(verdict) + ")");
      parts.add(Escape.block(TextReport.explanation(grade, verdict)));
    }
    return String.join("\n\n", parts) + "\n";
  }

  private static String row(Grade grade, Verdict verdict) {
    return String.format(
        Locale.ROOT,
        "| %d %s | %s | %s/%s |",
        verdict.stage().number(),
        verdict.id(),
        Grade.standing(verdict),
        grade.earned(verdict),
        grade.worth(verdict));
  }
}
