package coach.cli;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Results;
import coach.engine.Verdicts;
import coach.result.Verdict;
import coach.watch.Listing;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "list",
    description = "List every stage and its status.",
    footer = "%nExample: kata list --stage 1-8")
final class ListCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Override
  public Integer call() throws IOException {
    List<Stage> stages = chosen.stages();
    Workspace workspace = chosen.workspace();
    try (Engine engine = chosen.engine()) {
      Verdicts judged = engine.verdictsOn(workspace.sources());
      Progress progress = new Progress(workspace, engine.release());
      stages.forEach(stage -> judged.know(progress.of(stage, judged)));
      List<Verdict> verdicts = stages.stream().map(judged::verdict).toList();
      Results results = new Results(verdicts, List.of());
      Out.say(
          Listing.of(verdicts)
              + "\n\n"
              + results.passed()
              + " of "
              + stages.size()
              + " pass."
              + results
                  .current()
                  .map(next -> " Next is " + next.stage().mention() + ".")
                  .orElse(""));
      return results.current().isEmpty() ? Kata.PASSED : Kata.NOT_PASSED;
    }
  }
}
