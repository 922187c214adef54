package coach.cli;

import coach.course.BadInput;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.grade.Grade;
import coach.grade.Scheme;
import coach.intake.Upload;
import coach.intake.Work;
import coach.report.Format;
import coach.report.GitHubReport;
import coach.result.Verdict;
import coach.screen.Escape;
import coach.watch.State;
import coach.workspace.Disk;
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
      "  kata check handed-in.zip --track basics --out-of 10"
    })
final class CheckCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();
  @Mixin private final Marking marking = new Marking();

  @Parameters(
      paramLabel = "PATH",
      arity = "0..1",
      description = "A submission: a folder, a zip or a .java file.")
  private @Nullable Path path;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json, junit, gradescope, github or classroom50.")
  private Format format = Format.TEXT;

  @Option(names = "--out", paramLabel = "FILE", description = "Write the report to this file.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    if (format == Format.TEXT && path == null && out == null && !marking.isGiven()) {
      return checkOnce(chosen);
    }
    Scheme scheme = marking.scheme(chosen.stages());
    if (out != null) {
      mustBeFree(out);
    }
    Work work =
        path == null
            ? Work.of(Workspace.find().sources())
            : Work.read(List.of(Upload.at(path)), scheme.stages());
    if (work.isRefused() && !format.isForService()) {
      throw new BadInput(Escape.log(Escape.line(work.notes().get(0))));
    }
    try (Engine engine = chosen.engine()) {
      Grade grade = Grade.of(work, scheme, engine);
      report(grade);
      return grade.results().current().isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }

  private void mustBeFree(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, and --out must name a file.");
    } else if (Files.exists(file) && file.toString().matches("(?is).*(\\.java|\\.zip|pom\\.xml)")) {
      throw new BadInput(file + " is not a report, so it was not replaced: choose another --out.");
    }
    marking.mustSpare(file, path);
  }

  private void report(Grade grade) throws IOException {
    String report = format.of(grade);
    if (out != null) {
      Disk.write(out, report);
    } else if (format == Format.TEXT) {
      Out.say(report);
    } else {
      Out.data(report);
    }
    String summary = System.getenv().getOrDefault("GITHUB_STEP_SUMMARY", "");
    if (format == Format.GITHUB && !summary.isEmpty()) {
      Files.writeString(
          Path.of(summary),
          GitHubReport.summary(grade),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  /** Shows a learner their own workspace, up to the first stage that does not pass. */
  static int checkOnce(Chosen chosen) throws IOException {
    List<Stage> stages = chosen.stages();
    try (Engine engine = chosen.engine()) {
      Verdicts judged = engine.verdictsOn(Workspace.find().sources());
      Map<Stage, Verdict> verdicts = new HashMap<>();
      Stage current =
          stages.stream()
              .filter(stage -> !verdicts.computeIfAbsent(stage, judged::asItStands).passed())
              .findFirst()
              .orElse(null);
      Out.say(new State(stages, verdicts, current, "", judged.notes()).text());
      return current == null ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }
}
