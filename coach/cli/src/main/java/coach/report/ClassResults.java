package coach.report;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Points;
import coach.course.Stage;
import coach.course.Text;
import coach.grade.Copying;
import coach.grade.Graded;
import coach.grade.Scheme;
import coach.grade.Score;
import coach.grade.ToGrade;
import coach.grade.WorkFeedback;
import coach.result.Status;
import coach.source.CourseSources;
import coach.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a class's results, student by student, and keeps only a row of each in memory. */
public final class ClassResults {
  private final ResultsFolder out;
  private final Scheme scheme;
  private final EarlierResults earlier;
  private final FolderNames folders;
  private final GradesFile grades;
  private final ClassPage page;
  private final FeedbackZip feedbackZip;
  private final Copying copying;
  private final List<Graded.Row> rows = new ArrayList<>();
  private final Set<String> tracksBegun = new HashSet<>();

  public ClassResults(ResultsFolder out, Scheme scheme, Layout layout, EarlierResults earlier)
      throws IOException {
    this.out = out;
    this.scheme = scheme;
    this.earlier = earlier;
    folders = new FolderNames(earlier.folders());
    grades = new GradesFile(scheme, layout);
    page = new ClassPage(out, scheme, layout);
    feedbackZip = new FeedbackZip(out);
    copying = new Copying(scheme.stages());
    out.write(GradesFile.NAME, grades.header());
    writeSources("starter", CourseSources.starters());
  }

  /** Keeps what the run was given, for a later one that merges into it. */
  public void remember(
      Assignment assignment,
      EarlierResults.Options options,
      @Nullable Path decisions,
      @Nullable Path gradebook)
      throws IOException {
    out.write(EarlierResults.ASSIGNMENT, assignment.yaml());
    out.write(EarlierResults.OPTIONS, Saved.GSON.toJson(options));
    if (decisions != null) {
      out.write(EarlierResults.DECISIONS, file -> Files.copy(decisions, file));
    }
    if (gradebook != null) {
      out.write(EarlierResults.GRADEBOOK, file -> Files.copy(gradebook, file));
    }
  }

  public void add(Graded graded) throws IOException {
    ToGrade who = graded.who();
    String name = who.student().name();
    Score score = graded.score();
    WorkFeedback feedback = score.feedback();
    String folder = folders.of(name);
    String own = "students/" + folder + "/";
    out.write(GradesFile.NAME, grades.line(graded));
    boolean isUntouched =
        who.isKept()
            && earlier.isInFirstFormat(name)
            && score.workings().isEmpty()
            && score.comments().isEmpty()
            && out.carryOver(own + "feedback.md");
    if (!isUntouched) {
      out.write(own + "feedback.md", MarkdownReport.of(name, score));
    }
    if (!feedback.stages().isEmpty() && !(who.isKept() && out.carryOver(own + "result.json"))) {
      out.write(own + "result.json", JsonReport.of(feedback));
    }
    // A comparison would find every partner to be a copy of the other.
    if (who.partner().isEmpty()) {
      writeSources("sources/" + folder, feedback.sources());
      copying.add(name, graded.work());
    }
    if (who.handedIn()) {
      out.write(
          EarlierResults.STUDENTS + rows.size() + ".json",
          Saved.GSON.toJson(Saved.of(graded, folder, isUntouched)));
    }
    feedback.stages().stream()
        .filter(each -> each.status() != Status.TODO)
        .forEach(each -> tracksBegun.add(each.stage().track()));
    feedbackZip.add(who.student(), score);
    page.add(graded);
    rows.add(graded.row());
  }

  public List<Graded.Row> rows() {
    return rows;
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
    long untimed = rows.stream().filter(Graded.Row::isTimeUnknown).count();
    if (untimed > 0) {
      notices.add(
          "The time of handing in is unknown for "
              + Text.count(untimed, "student")
              + ", so nothing was taken off for lateness.");
    }
    String above =
        rows.stream()
            .filter(
                row ->
                    row.score() != null
                        && Points.rounded(row.score()).compareTo(Points.rounded(scheme.max())) > 0)
            .map(row -> row.student().name())
            .collect(joining("; "));
    if (!above.isEmpty()) {
      notices.add("Above the maximum, which Moodle does not import: " + above + ".");
    }
    return notices;
  }

  public List<Copying.Flag> flags() {
    return copying.flags();
  }

  /** The notices go at the top of the page. */
  public void finish(String title, List<String> notices) throws IOException {
    page.write(title, notices, copying.flags());
    if (hasFeedbackZip()) {
      out.write(FeedbackZip.NAME, feedbackZip::write);
    }
    writeSources("answers/reference", CourseSources.reference());
    writeSources("answers/second-way", CourseSources.second());
  }

  private void writeSources(String folder, Sources sources) throws IOException {
    for (Map.Entry<String, String> file : sources.files().entrySet()) {
      out.write(folder + "/" + file.getKey().replaceAll("[^\\w/.]", "_"), file.getValue());
    }
  }
}
