package coach.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.grade.Grade;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.screen.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A grade as plain text, for a terminal or for a student to read. */
public final class TextReport {
  private TextReport() {}

  public static String of(Grade grade) {
    List<String> parts = new ArrayList<>();
    parts.add(
        grade.verdicts().stream().map(verdict -> line(grade, verdict)).collect(joining("\n")));
    for (Verdict verdict : worthExplaining(grade)) {
      parts.add(verdict.stage().title() + "\n\n" + Text.prefix("  ", explanation(grade, verdict)));
    }
    grade.notes().forEach(note -> parts.add(Text.wrap("Note: " + note)));
    parts.add("Score: " + grade.tally());
    return Escape.log(String.join("\n\n", parts)) + "\n";
  }

  private static String line(Grade grade, Verdict verdict) {
    return String.format(
        Locale.ROOT,
        "%3d  %-18s %-8s %s/%s",
        verdict.stage().number(),
        verdict.id(),
        Grade.standing(verdict),
        grade.earned(verdict),
        grade.worth(verdict));
  }

  /** Every stage that fails or is carried, and the next step, but not each lesson still to come. */
  static List<Verdict> worthExplaining(Grade grade) {
    Verdict next = grade.work().isRefused() ? null : grade.results().current().orElse(null);
    return grade.verdicts().stream()
        .filter(
            verdict ->
                !verdict.passed() && (verdict.status() != Status.TODO || verdict.equals(next)))
        .toList();
  }

  /** The stage's message, and where to look. */
  static String explanation(Grade grade, Verdict verdict) {
    if (verdict.status() != Status.FAILED) {
      return grade.work().setAside().containsKey(verdict.stage().file())
          ? Message.of(requireNonNull(verdict.failure())).text()
          : Message.of(verdict).text();
    }
    return Message.of(verdict).text()
        + "\n\nLook at  "
        + Escape.line(grade.work().origin(verdict.place().file()))
        + ":"
        + verdict.place().line()
        + "\nRead     "
        + verdict.stage().lessonFile();
  }
}
