package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Text;
import coach.grade.Filling;
import coach.grade.Gradebook;
import coach.grade.Graders;
import coach.grade.Scheme;
import coach.intake.Download;
import coach.intake.Submission;
import coach.report.ClassReport;
import coach.report.ResultsFolder;
import coach.screen.Escape;
import coach.source.CourseSources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = "Grade a whole class.",
    footer = {
      "%nExamples:",
      "  kata grade submissions.zip --track basics --out graded",
      "  kata grade submissions.zip --gradebook export.csv --out graded"
    })
final class GradeCommand implements Callable<Integer> {
  static final String NOTHING_CARRIED =
      "This copy has no answers, so nothing is carried: grade with the instructor's copy.";

  private static final int NOTES_SHOWN = 10;

  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final Marking marking = new Marking();

  @Parameters(
      paramLabel = "PATH",
      description = "A folder or a zip with an entry for each student, or an LMS's download.")
  private Path path = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A new folder for the results, or that of an earlier run.")
  private Path out = Path.of("");

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Fill in a copy of this CSV, which Canvas or Moodle exported.")
  private @Nullable Path gradebook;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The gradebook's assignment, if it has several.")
  private String column = "";

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Grade N at once. The default is one for each core.")
  private int jobs = Graders.defaultJobs();

  @Override
  public Integer call() throws IOException {
    if (jobs < 1) {
      throw new BadInput("--jobs takes a number from 1 up, not " + jobs + ".");
    } else if (gradebook == null && !column.isEmpty()) {
      throw new BadInput("--column names a column of the gradebook, so it needs --gradebook.");
    }
    Scheme scheme = marking.scheme(chosen.stages());
    Filling filling =
        gradebook == null ? null : new Filling(Gradebook.read(gradebook, column), scheme);
    marking.mustSpare(out, path, gradebook);
    try (Download download = new Download(path);
        ResultsFolder folder = new ResultsFolder(out)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(folder)));
      ClassReport report = new ClassReport(folder, scheme);
      grade(download.submissions(), scheme, report);
      List<String> remarks = remarks(download, report);
      if (filling != null) {
        folder.write("gradebook.csv", filling.fill(report.rows(), download.lms()).text());
        remarks.addAll(filling.remarks());
      }
      report.finish(String.valueOf(path.toRealPath().getFileName()), remarks);
      folder.commit();
      Out.say(Escape.log(summary(download, report, remarks)));
      long faults = report.rows().stream().filter(row -> row.score() == null).count();
      if (faults > 0) {
        throw new BadInput(
            "Through a fault in kata, no score was given to "
                + Text.count(faults, "student")
                + ": see the notes in grades.csv.");
      }
      return Kata.PASSED;
    }
  }

  private void grade(List<Submission> submissions, Scheme scheme, ClassReport report)
      throws IOException {
    try (Graders graders =
            new Graders(scheme, chosen.release(), Math.min(jobs, submissions.size()));
        ProgressBar bar = new ProgressBar(submissions.size())) {
      graders.grade(
          submissions,
          graded -> {
            report.add(graded);
            bar.step();
          });
    }
  }

  /** The workers need no such care: each ends by itself when this program does. */
  private static void abandon(ResultsFolder folder) {
    try {
      folder.close();
    } catch (IOException e) {
      Errors.report(e);
    }
  }

  private static List<String> remarks(Download download, ClassReport report) {
    List<String> remarks = new ArrayList<>();
    if (!CourseSources.hasAnswers()) {
      remarks.add(NOTHING_CARRIED);
    }
    if (!report.tracksNotBegun().isEmpty()) {
      remarks.add(
          "No one has begun "
              + String.join(" or ", report.tracksNotBegun())
              + ". To count only what you set, use --track or --through.");
    }
    if (!download.ignored().isEmpty()) {
      remarks.add(
          Escape.line(
              "Not taken for a student's work: " + String.join(", ", download.ignored()) + "."));
    }
    return remarks;
  }

  private String summary(Download download, ClassReport report, List<String> remarks) {
    List<String> parts = new ArrayList<>();
    parts.add(
        "Graded "
            + Text.count(report.rows().size(), "student")
            + ", from "
            + download.lms().description()
            + ".");
    List<String> notes =
        report.rows().stream()
            .filter(row -> !row.note().isEmpty())
            .map(row -> row.student() + ": " + row.note())
            .toList();
    parts.add(
        notes.stream()
                .limit(NOTES_SHOWN)
                .map(note -> "  " + Text.wrap(note, Text.WIDTH - 2).replace("\n", "\n    "))
                .collect(joining("\n"))
            + (notes.size() > NOTES_SHOWN
                ? "\n  ...and " + (notes.size() - NOTES_SHOWN) + " more notes in grades.csv."
                : ""));
    parts.add(Text.wrap(String.join("\n", remarks)));
    parts.add(
        pointer("Grades", "grades.csv")
            + (gradebook == null ? "" : pointer("To import", "gradebook.csv"))
            + (report.hasFeedbackZip() ? pointer("To upload", "feedback.zip") : "")
            + pointer("Open", "index.html"));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("\n\n"));
  }

  private String pointer(String what, String file) {
    return Text.pad(what, 11) + Escape.line(out.resolve(file).toString()) + "\n";
  }
}
