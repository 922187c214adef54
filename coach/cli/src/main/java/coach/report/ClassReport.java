package coach.report;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Course;
import coach.course.Points;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.grade.Attempt;
import coach.grade.Copying;
import coach.grade.PointScheme;
import coach.grade.Question;
import coach.grade.Score;
import coach.grade.WorkFeedback;
import coach.result.Status;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a class's results, student by student, and keeps only a little of each in memory. */
public final class ClassReport {
  private final Draft out;
  private final PointScheme scheme;
  private final FolderNames folders = new FolderNames();
  private final GradesFile grades;
  private final ClassPage page;
  private final FeedbackZip feedbackZip;
  private final Copying copying;
  private final List<MarkInBrief> marks = new ArrayList<>();
  private final Set<String> tracksBegun = new HashSet<>();

  /**
   * What stands at the top of the class page.
   *
   * @param absent who handed in nothing
   */
  public record Heading(
      String title,
      Assignment assignment,
      List<String> notices,
      List<Question> questions,
      List<String> absent) {}

  public ClassReport(Draft out, PointScheme scheme, ExtraColumns columns) throws IOException {
    this.out = out;
    this.scheme = scheme;
    grades = new GradesFile(scheme, columns);
    page = new ClassPage(out, scheme, columns);
    feedbackZip = new FeedbackZip(out);
    copying = new Copying(scheme.stages());
    out.write(GradesFile.NAME, grades.header());
  }

  public void add(Score score) throws IOException {
    String name = score.student().name();
    WorkFeedback feedback = score.feedback();
    String folder = folders.of(name);
    out.write(GradesFile.NAME, grades.line(score));
    out.write("students/" + folder + "/feedback.md", MarkdownReport.of(name, score));
    if (!feedback.stages().isEmpty()) {
      out.write("students/" + folder + "/result.json", JsonReport.of(feedback));
    }
    Attempt attempt = score.record().attempt();
    // A comparison would find every partner to be a copy of the other.
    if (attempt != null && score.record().partner().isEmpty()) {
      writeSources("sources/" + folder, feedback.sources());
      copying.add(name, attempt, feedback);
    }
    feedback.stages().stream()
        .filter(each -> each.status() != Status.TODO)
        .forEach(each -> tracksBegun.add(each.stage().track()));
    feedbackZip.add(score);
    page.add(score);
    marks.add(MarkInBrief.of(score));
  }

  public List<MarkInBrief> marks() {
    return marks;
  }

  public boolean hasFeedbackZip() {
    return !feedbackZip.isEmpty();
  }

  /** What the instructor should know of the class as a whole. */
  public List<String> notices() {
    List<String> notices = new ArrayList<>(feedbackZip.notices());
    String notBegun =
        scheme.stages().stream()
            .map(Stage::track)
            .distinct()
            .filter(track -> !tracksBegun.contains(track))
            .collect(joining(" or "));
    if (!notBegun.isEmpty()) {
      notices.add(
          "No one has begun "
              + notBegun
              + ". To count only what you set, use --track or --through.");
    }
    List<MarkInBrief> untimed = marks.stream().filter(MarkInBrief::isTimeUnknown).toList();
    if (!untimed.isEmpty()) {
      notices.add(
          "The time of handing in is unknown for "
              + (untimed.size() > 3
                  ? Text.count(untimed.size(), "student")
                  : names(untimed.stream()))
              + ", so nothing was taken off for lateness. "
              + (untimed.stream().allMatch(mark -> mark.late().isEmpty())
                  ? "Moodle's worksheet tells it, or a decision such as "
                      + Question.row(
                          untimed.get(0).student().name(), "submitted", "2026-03-04 10:00")
                  : "Canvas applies its own late policy to the grades that you import."));
    }
    BigDecimal max = Points.rounded(scheme.max());
    String above =
        names(
            marks.stream()
                .filter(
                    mark ->
                        mark.score() != null && Points.rounded(mark.score()).compareTo(max) > 0));
    if (!above.isEmpty()) {
      notices.add("Above the maximum, which Moodle does not import: " + above + ".");
    }
    return notices;
  }

  private static String names(Stream<MarkInBrief> some) {
    return some.map(mark -> mark.student().name()).collect(joining("; "));
  }

  public List<Copying.Flag> flags() {
    return copying.flags();
  }

  public void finish(Heading heading) throws IOException {
    page.write(heading, copying.flags());
    if (hasFeedbackZip()) {
      out.write(FeedbackZip.NAME, feedbackZip::write);
    }
    Course course = heading.assignment().course();
    writeSources("starter", course.starters());
    writeSources("answers/reference", course.reference());
    writeSources("answers/second-way", course.second());
  }

  private void writeSources(String folder, Sources sources) throws IOException {
    for (Map.Entry<String, String> file : sources.files().entrySet()) {
      out.write(folder + "/" + file.getKey().replaceAll("[^\\w/.]", "_"), file.getValue());
    }
  }
}
