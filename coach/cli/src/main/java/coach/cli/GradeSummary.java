package coach.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import coach.course.Assignment;
import coach.course.Points;
import coach.course.Text;
import coach.grade.Graded;
import coach.intake.Download;
import coach.report.ClassResults;
import coach.screen.Escape;
import coach.source.CourseSources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code kata grade} says when it is done.
 *
 * @param earlier the scores that the folder held before, by student
 */
record GradeSummary(
    @Nullable Download download,
    ClassResults results,
    Map<String, String> earlier,
    boolean isMerge) {
  private static final int SHOWN = 10;

  /** Those who had results, and have none now. */
  List<String> dropped() {
    if (isMerge) {
      return List.of(); // It keeps all the work, though a partner's row may get another name.
    }
    Set<String> now = results.rows().stream().map(row -> row.student().name()).collect(toSet());
    return earlier.keySet().stream().filter(name -> !now.contains(name)).toList();
  }

  List<String> notices() {
    List<String> notices = new ArrayList<>();
    if (!CourseSources.hasAnswers()) {
      notices.add(GradeCommand.NOTHING_CARRIED);
    }
    notices.addAll(results.notices());
    if (download != null && !download.ignored().isEmpty()) {
      notices.add(
          Escape.line(
              "Not taken for a student's work: " + String.join(", ", download.ignored()) + "."));
    }
    return notices;
  }

  String text(
      Assignment assignment,
      List<String> notices,
      Path out,
      boolean hasGradebook,
      Optional<Path> aside) {
    List<String> notes =
        results.rows().stream()
            .filter(row -> !row.note().isEmpty())
            .map(row -> row.student().name() + ": " + row.note())
            .toList();
    List<String> flags =
        results.flags().stream()
            .map(
                flag ->
                    flag.student()
                        + ": "
                        + flag.track()
                        + " is "
                        + flag.percent()
                        + "% the same as "
                        + flag.other()
                        + ".")
            .toList();
    boolean isSet = !assignment.name().isEmpty() || assignment.due() != null;
    return Stream.of(
            Text.wrap((isSet ? assignment.summary() + "\n" : "") + headline()),
            list(notes, "notes in grades.csv"),
            flags.isEmpty()
                ? ""
                : "Worth a look, side by side on the class page. It proves nothing:\n"
                    + list(flags, "there"),
            Text.wrap(String.join("\n", notices)),
            Text.wrap(changes()),
            aside.map(this::setAside).orElse(""),
            pointer("Grades", out, "grades.csv")
                + (hasGradebook ? pointer("To import", out, "gradebook.csv") : "")
                + (results.hasFeedbackZip() ? pointer("To upload", out, "feedback.zip") : "")
                + pointer("Open", out, "index.html"))
        .filter(part -> !part.isEmpty())
        .collect(joining("\n\n"));
  }

  private String headline() {
    int all = results.rows().size();
    if (download == null) {
      return "Worked out the scores of " + Text.count(all, "student") + " again.";
    }
    return "Graded "
        + Text.count(isMerge ? download.submissions().size() : all, "student")
        + ", from "
        + download.lms().description()
        + (isMerge ? ", and merged: the class has " + Text.number(all) + "." : ".");
  }

  private String changes() {
    List<String> changes = new ArrayList<>();
    for (Graded.Row row : isMerge ? results.rows() : List.<Graded.Row>of()) {
      String old = earlier.get(row.student().name());
      String now = row.score() == null ? "" : Points.rounded(row.score()).toString();
      if (old != null && !old.equals(now)) {
        changes.add(
            row.student().name()
                + " ("
                + (old.isEmpty() ? "none" : old)
                + " to "
                + (now.isEmpty() ? "none" : now)
                + ")");
      }
    }
    return changes.isEmpty() ? "" : "Scores that changed: " + String.join("; ", changes) + ".";
  }

  private String setAside(Path aside) {
    List<String> dropped = dropped();
    return Text.wrap(
            "This run drops "
                + Text.count(dropped.size(), "student")
                + " of the earlier one: "
                + Text.cut(String.join("; ", dropped), 300)
                + ". To grade only some and keep the rest, use --merge.")
        + "\nThe earlier results are kept in "
        + Escape.line(aside.toString());
  }

  private static String list(List<String> items, String where) {
    return items.stream()
            .limit(SHOWN)
            .map(item -> "  " + Text.wrap(item, Text.WIDTH - 2).replace("\n", "\n    "))
            .collect(joining("\n"))
        + (items.size() > SHOWN
            ? "\n  ...and " + (items.size() - SHOWN) + " more " + where + "."
            : "");
  }

  private static String pointer(String what, Path out, String file) {
    return Text.pad(what, 11) + Escape.line(out.resolve(file).toString()) + "\n";
  }
}
