package coach.cli;

import coach.course.Stage;
import coach.workspace.Rewrite;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "skip",
    description = "Fill a stage in with the reference. Your code is kept in the history.",
    footer = "%nExample: kata skip 3")
final class SkipCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The stage to skip. It earns no points until you write your own.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    SolutionCommand.mustHaveAnswers(chosen.packed(), "skip");
    Workspace workspace = chosen.workspace();
    Stage stage = chosen.one(named);
    return ResetCommand.report(
        stage,
        "is filled in, and marked as skipped",
        new Rewrite(workspace, chosen.release()).skip(stage),
        workspace);
  }
}
