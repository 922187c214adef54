package coach.cli;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Disk;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.grade.PointScheme;
import coach.grade.Score;
import coach.grade.ScoreRules;
import coach.grade.WorkFeedback;
import coach.history.History;
import coach.intake.HandedIn;
import coach.intake.Work;
import coach.report.Format;
import coach.report.GradescopeMetadata;
import coach.report.MarkdownReport;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.watch.State;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Check this workspace once, or one submission.",
    footer = {
      "%nExamples:",
      "  kata check --through 8 --format json",
      "  kata check handed-in.zip --stage 1-8 --out-of 10"
    })
final class CheckCommand implements Callable<Integer> {
  static final String QUICK = "Leave out the search for the faulty line, traces and remarks.";

  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final PointOptions points = new PointOptions();

  @Parameters(
      paramLabel = "PATH",
      arity = "0..1",
      description = "A submission: a folder, an archive, a .java file or a workbook.")
  private @Nullable Path path;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json, junit, gradescope, github or classroom50.")
  private Format format = Format.TEXT;

  @Option(names = "--out", paramLabel = "FILE", description = "Write the report to this file.")
  private @Nullable Path out;

  @Option(names = "--quick", description = QUICK)
  private boolean quick;

  @Option(
      names = "--metadata",
      paramLabel = "FILE",
      description = "Gradescope's submission_metadata.json, which tells whether it is late.")
  private @Nullable Path metadata;

  @Override
  public Integer call() throws IOException {
    if (format == Format.TEXT
        && path == null
        && out == null
        && metadata == null
        && !points.isGiven()) {
      return checkOnce(chosen, quick);
    } else if (format.isGrade() && !chosen.choice().isEmpty()) {
      // An autograder that names its stages runs in the student's own folder, whose file is theirs.
      chosen.prefer(Assignment.none(chosen.packed()));
    }
    ScoreRules rules = ScoreRules.of(points.assignment(chosen));
    PointScheme scheme = rules.scheme();
    GradescopeMetadata times =
        metadata == null ? GradescopeMetadata.NONE : GradescopeMetadata.read(metadata);
    if (out != null) {
      mustBeFree(out);
    }
    Work work =
        path == null
            ? Work.of(chosen.workspace().sources())
            : Work.read(HandedIn.at(chosen.assignment().course(), path), scheme.stages());
    if (work.isRefused() && !format.isForService()) {
      throw new BadInput(Escape.log(Escape.line(work.notes().get(0))));
    }
    try (Engine engine = chosen.engine()) {
      WorkFeedback feedback =
          WorkFeedback.of(work.withPassingCells(engine), scheme.stages(), engine, quick);
      if (path == null) {
        remember(work.sources(), feedback);
      }
      // A service shows its report while the work can still be changed.
      Score score =
          rules.score(
              times.record(rules.deadline()),
              format.isForService() ? feedback.keepingSecrets() : feedback);
      report(times.settle(format.isForService() ? score.asNumber() : score, feedback.isBegun()));
      return feedback.current().isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }

  private void remember(Sources sources, WorkFeedback feedback) {
    History history = chosen.workspace().history();
    history.keep(sources);
    feedback.stages().stream()
        .filter(stage -> stage.status() == Status.PASSED && !stage.skipped())
        .forEach(stage -> history.record(Verdict.of(stage.stage(), Status.PASSED), sources));
  }

  private void mustBeFree(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, and --out must name a file.");
    } else if (Files.exists(file)
        && file.toString()
            .matches(
                "(?is).*(\\.(java|ipynb|feature|zip|tar|gz|tgz|7z)|pom\\.xml|assignment\\.yml)")) {
      throw new BadInput(file + " is not a report, so it was not replaced: choose another --out.");
    }
    points.mustSpare(file, path, metadata, chosen.assignmentFile());
  }

  private void report(Score score) throws IOException {
    String report = format.of(score);
    if (out != null) {
      Disk.write(out, report);
    } else if (format == Format.TEXT) {
      Out.say(report);
    } else {
      Out.data(report);
    }
    if (format == Format.CLASSROOM50 && out != null && Files.isRegularFile(out)) {
      // Classroom 50 shows a student this, and of result.json only the names and the points.
      Disk.write(out.resolveSibling("release-body.md"), MarkdownReport.forService(score));
    }
    String summary = System.getenv().getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (format == Format.GITHUB && !summary.isEmpty()) {
      Files.writeString(
          Path.of(summary),
          MarkdownReport.forService(score),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  /** Shows a learner their own workspace, up to the first stage that does not pass. */
  static int checkOnce(Chosen chosen) throws IOException {
    return checkOnce(chosen, false);
  }

  private static int checkOnce(Chosen chosen, boolean quick) throws IOException {
    List<Stage> stages = chosen.stages();
    try (Engine engine = chosen.engine()) {
      Workspace workspace = chosen.workspace();
      Verdicts judged = engine.verdictsOn(workspace.sources());
      Progress progress = new Progress(workspace, engine.release());
      progress.forget();
      Map<Stage, Verdict> verdicts = new HashMap<>();
      Verdict current =
          Verdict.current(
                  stages.stream()
                      .map(stage -> verdicts.computeIfAbsent(stage, it -> progress.of(it, judged))))
              .orElse(null);
      State state =
          new State(
              stages,
              verdicts,
              current == null ? null : current.stage(),
              "",
              judged.notes(),
              chosen.assignment(),
              false);
      if (!quick) {
        Insights insights = new Insights(engine, judged);
        state
            .screen()
            .lastPassed()
            .ifPresent(last -> verdicts.put(last.stage(), insights.withRemarks(last)));
        if (current != null) {
          verdicts.put(current.stage(), insights.withLine(current, stages));
        }
      }
      Out.say(state.text());
      return current == null ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }
}
