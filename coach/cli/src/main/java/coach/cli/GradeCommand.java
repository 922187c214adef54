package coach.cli;

import coach.classroom.EnginePool;
import coach.classroom.GradingRun;
import coach.classroom.ResultsFolder;
import coach.classroom.StoredClass;
import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Text;
import coach.engine.Engine;
import coach.screen.Escape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
      "  kata grade submissions.zip --stage 1-8 --out graded",
      "  kata grade submissions.zip --assignment week1.yml --decisions week1.csv \\",
      "      --gradebook export.csv --out graded",
      "  kata grade one-more.zip --merge --out graded"
    })
final class GradeCommand implements Callable<Integer> {

  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final PointOptions points = new PointOptions();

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

  @Option(names = "--merge", description = "Add what PATH holds to DIR, and keep the rest.")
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
  private int jobs = EnginePool.defaultSize();

  @Override
  public Integer call() throws IOException {
    if (jobs < 1) {
      throw new BadInput("--jobs takes a number from 1 up, not " + jobs + ".");
    } else if (gradebook == null && !merge && (keepGrades || !column.isEmpty())) {
      throw new BadInput(
          (keepGrades ? "--keep-grades" : "--column")
              + " is about the gradebook, so it needs --gradebook.");
    }
    points.mustSpare(out, path, gradebook, decisions, chosen.assignmentFile());
    try (ResultsFolder folder = new ResultsFolder(out)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> abandon(folder)));
      StoredClass earlier = StoredClass.in(chosen.packed(), folder).orElse(null);
      merge &= earlier != null;
      if (path == null && !merge) {
        throw new BadInput(
            "Name the submissions to grade, as in kata grade submissions.zip --out graded.");
      } else if (merge && earlier != null) {
        chosen.prefer(earlier.assignment());
      } else {
        chosen.beStrict();
      }
      boolean isDetailed =
          chosen.assignmentFile() != null
              || (!merge && !chosen.assignment().equals(Assignment.none(chosen.packed())));
      GradingRun.Request request =
          new GradingRun.Request(
              path,
              out,
              merge,
              points.assignment(chosen),
              isDetailed,
              decisions,
              gradebook,
              column,
              keepGrades,
              quick);
      return report(request, grade(new GradingRun(folder, earlier, request)));
    }
  }

  private GradingRun.Outcome grade(GradingRun run) throws IOException {
    List<Engine> engines = Stream.generate(chosen::engine).limit(jobs).toList();
    try (ProgressBar bar = new ProgressBar()) {
      return run.finish(engines, bar::show);
    } finally {
      engines.forEach(Engine::close);
    }
  }

  private static int report(GradingRun.Request request, GradingRun.Outcome outcome) {
    Out.say(Escape.log(new GradeSummary(request, outcome).text()));
    long faults =
        outcome.report().marks().stream()
            .filter(mark -> mark.isOurFault() && mark.score() == null && !mark.isExcused())
            .count();
    if (faults > 0) {
      throw new BadInput(
          "Through a fault in kata, no score was given to "
              + Text.count(faults, "student")
              + ": see the notes in grades.csv.");
    }
    return Kata.PASSED;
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
