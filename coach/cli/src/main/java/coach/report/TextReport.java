package coach.report;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.grade.Score;
import coach.grade.StageFeedback;
import coach.grade.WorkFeedback;
import coach.result.Remark;
import coach.result.Status;
import coach.screen.Escape;
import java.util.ArrayList;
import java.util.List;

/** A score as plain text, for a terminal or for a student to read. */
public final class TextReport {
  private TextReport() {}

  public static String of(Score score) {
    WorkFeedback feedback = score.feedback();
    List<String> parts = new ArrayList<>();
    parts.add(feedback.stages().stream().map(each -> line(score, each)).collect(joining("\n")));
    for (StageFeedback each : worthExplaining(feedback)) {
      parts.add(each.stage().title() + "\n\n" + Text.prefix("  ", explanation(feedback, each)));
    }
    score.notesWithScale().forEach(note -> parts.add(Text.wrap("Note: " + note)));
    score.comments().forEach(comment -> parts.add(Text.wrap("From your instructor: " + comment)));
    parts.add("Score: " + score.tally());
    parts.remove("");
    return Escape.log(String.join("\n\n", parts)) + "\n";
  }

  private static String line(Score score, StageFeedback each) {
    String number = String.valueOf(each.stage().number());
    return Text.pad("", 3 - number.length())
        + (number + "  " + Text.pad(each.id(), 18))
        + (" " + Text.pad(each.standing(), 8) + " " + score.fraction(each));
  }

  /** Each stage that fails, is carried or has remarks, and the next step; not each one to come. */
  static List<StageFeedback> worthExplaining(WorkFeedback feedback) {
    StageFeedback next = feedback.current().filter(each -> !feedback.isUnread(each)).orElse(null);
    return feedback.stages().stream()
        .filter(
            each ->
                switch (each.status()) {
                  case PASSED -> !each.remarks().isEmpty();
                  case TODO -> each.equals(next);
                  case FAILED, CARRIED -> true;
                })
        .toList();
  }

  /** The stage's message, its remarks, and where to look. */
  static String explanation(WorkFeedback feedback, StageFeedback each) {
    StringBuilder text = new StringBuilder(each.message());
    for (Remark remark : each.remarks()) {
      String words = "A remark on " + remark.place().mention() + ": " + remark.text();
      text.append("\n\n").append(Text.wrap(Text.safe(words)));
      if (!remark.example().isBlank()) {
        text.append("\n\n").append(Text.prefix("  ", Text.safe(remark.example())));
      }
    }
    if (each.status() == Status.FAILED) {
      text.append("\n\n").append(where(feedback.origin(each.place().file()), each));
      text.append("\nRead     ").append(each.stage().lessonFile());
    }
    return text.toString();
  }

  /** One line is named only where there is evidence that it is the faulty one. */
  private static String where(String file, StageFeedback each) {
    if (each.pinpointed()) {
      return "Look at  " + file + ":" + each.place().line();
    }
    return "Edit     "
        + file
        + (each.to() > each.from() ? ", lines " + each.from() + " to " + each.to() : "");
  }
}
