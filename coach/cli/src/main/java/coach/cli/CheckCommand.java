package coach.cli;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Exam;
import coach.engine.Results;
import coach.report.JsonReport;
import coach.verdict.Verdict;
import coach.watch.State;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Check the code once.",
    footer = "%nExample: kata check --through 8 --format json")
final class CheckCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON
  }

  @Mixin private final Chosen chosen = new Chosen();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException {
    if (format == Format.TEXT) {
      return checkOnce(chosen);
    }
    try (Engine engine = chosen.engine()) {
      Results results = engine.check(Workspace.find().sources(), chosen.stages());
      Out.data(JsonReport.of(results));
      return results.current().isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }

  /** Shows a learner their own workspace, up to the first stage that does not pass. */
  static int checkOnce(Chosen chosen) throws IOException {
    List<Stage> stages = chosen.stages();
    try (Engine engine = chosen.engine()) {
      Exam exam = engine.exam(Workspace.find().sources());
      Map<Stage, Verdict> verdicts = new HashMap<>();
      Stage current =
          stages.stream()
              .filter(stage -> !verdicts.computeIfAbsent(stage, exam::asItStands).passed())
              .findFirst()
              .orElse(null);
      Out.say(new State(stages, verdicts, current, "", exam.notes()).text());
      return current == null ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }
}
