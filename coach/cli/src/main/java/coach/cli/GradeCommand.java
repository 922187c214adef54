package coach.cli;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Text;
import coach.grade.Deadline;
import coach.grade.Decisions;
import coach.grade.DecisionsFile;
import coach.grade.Gradebook;
import coach.grade.GradebookCopy;
import coach.grade.Grader;
import coach.grade.Graders;
import coach.grade.Matching;
import coach.grade.Roster;
import coach.grade.Scheme;
import coach.grade.Scoring;
import coach.grade.ToGrade;
import coach.intake.Download;
import coach.report.ClassResults;
import coach.report.EarlierResults;
import coach.report.Layout;
import coach.report.ResultsFolder;
import coach.screen.Escape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
      "  kata grade submissions.zip --assignment week1.yml --decisions week1.csv \\",
      "      --gradebook export.csv --out graded",
      "  kata grade one-more.zip --merge --out graded"
    })
final class GradeCommand implements Callable<Integer> {
  static final String NOTHING_CARRIED =
      "This copy has no answers, so nothing is carried: grade with the instructor's copy.";

  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final Marking marking = new Marking();

  @Parameters(
      paramLabel = "PATH",
      arity = "0..1",
      description = "A folder or a zip with an entry for each student, or an LMS's download.")
  private @Nullable Path path;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "A new folder for the results, or that of an earlier run.")
  private Path out = Path.of("");

  @Option(names = "--merge", description = "Grade only what PATH holds, and keep the rest of DIR.")
  private boolean merge;

  @Option(
      names = "--decisions",
      paramLabel = "FILE",
      description = "A CSV of student,what,value,comment: extensions, partial credit and the like.")
  private @Nullable Path decisions;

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

  @Option(names = "--keep-grades", description = "Replace no grade that the gradebook has.")
  private boolean keepGrades;

  @Option(names = "--quick", description = CheckCommand.QUICK)
  private boolean quick;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Grade N at once. The default is one for each core.")
  private int jobs = Graders.defaultJobs();

  private final List<String> notices = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (jobs < 1) {
      throw new BadInput("--jobs takes a number from 1 up, not " + jobs + ".");
    } else if (gradebook == null && !merge && (keepGrades || !column.isEmpty())) {
      throw new BadInput(
          (keepGrades ? "--keep-grades" : "--column")
              + " is about the gradebook, so it needs --gradebook.");
    }
    marking.mustSpare(out, path, gradebook, decisions, chosen.assignmentFile());
    try (ResultsFolder folder = new ResultsFolder(out)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(folder)));
      EarlierResults earlier = new EarlierResults(out);
      merge &= earlier.exist();
      if (path == null && !merge) {
        throw new BadInput(
            "Name the submissions to grade, as in kata grade submissions.zip --out graded.");
      }
      try (Download download = path == null ? null : new Download(path, merge)) {
        return grade(download, folder, earlier);
      }
    }
  }

  private int grade(@Nullable Download download, ResultsFolder folder, EarlierResults earlier)
      throws IOException {
    boolean isDetailed =
        merge ? goOnFrom(earlier, folder) : !chosen.assignment().equals(Assignment.NONE);
    isDetailed |= decisions != null || chosen.assignmentFile() != null;
    Assignment assignment = marking.assignment(chosen);
    Scheme scheme = Scheme.of(assignment);
    Matching book = gradebook == null ? null : new Matching(Gradebook.read(gradebook, column));
    Scoring scoring =
        new Scoring(
            scheme,
            Deadline.of(assignment),
            book == null ? scheme.max() : book.book().finalMax(scheme));
    Roster roster = new Roster(merge ? earlier.students(scheme) : List.of(), book);
    if (download != null) {
      roster.add(download.lms(), download.submissions(), isDetailed);
    }
    roster.apply(
        decisions == null ? Decisions.NONE : DecisionsFile.read(decisions, assignment), scheme);
    ClassResults results = new ClassResults(folder, scheme, new Layout(isDetailed, book), earlier);
    results.remember(
        assignment,
        new EarlierResults.Options(1, isDetailed, column, keepGrades),
        decisions,
        gradebook);
    grade(roster.students(), scoring, results);

    GradeSummary summary = new GradeSummary(download, results, earlier.scores(), merge);
    notices.addAll(summary.notices());
    notices.addAll(roster.notices());
    if (book != null) {
      GradebookCopy copy = new GradebookCopy(book, scoring, keepGrades);
      folder.write("gradebook.csv", copy.fill(results.rows()).text());
      notices.addAll(copy.notices());
    }
    Path named = merge || path == null ? out : path;
    results.finish(
        assignment.name().isEmpty()
            ? String.valueOf(named.toRealPath().getFileName())
            : assignment.name(),
        notices);
    Optional<Path> aside = folder.commit(!summary.dropped().isEmpty());
    Out.say(Escape.log(summary.text(assignment, notices, out, book != null, aside)));
    long faults =
        results.rows().stream().filter(row -> row.isOurFault() && row.score() == null).count();
    if (faults > 0) {
      throw new BadInput(
          "Through a fault in kata, no score was given to "
              + Text.count(faults, "student")
              + ": see the notes in grades.csv.");
    }
    return Kata.PASSED;
  }

  /** What is not given again is as it was. Returns whether the results were detailed. */
  private boolean goOnFrom(EarlierResults earlier, ResultsFolder folder) throws IOException {
    EarlierResults.Options options = earlier.options();
    chosen.prefer(earlier.assignment());
    decisions = decisions == null ? earlier.decisions().orElse(null) : decisions;
    column = column.isEmpty() ? options.column() : column;
    Path export = earlier.gradebook().orElse(null);
    if (gradebook == null && export != null) {
      keepGrades |= options.keepsGrades();
      try {
        Gradebook.read(export, column);
        gradebook = export;
        notices.add(
            "The gradebook is the earlier run's. If it has changed since, give a new export.");
      } catch (BadInput columnNotKnown) {
        folder.carryOver("gradebook.csv");
        notices.add("gradebook.csv is as it was, without this run's grades: give --gradebook.");
      }
    }
    return options.isDetailed();
  }

  private void grade(List<ToGrade> students, Scoring scoring, ClassResults results)
      throws IOException {
    int threads = Math.max(1, Math.min(jobs, students.size()));
    try (Graders graders = new Graders(new Grader(scoring, quick), chosen.release(), threads);
        ProgressBar bar = new ProgressBar(students.size())) {
      graders.grade(
          students,
          graded -> {
            results.add(graded);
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
}
