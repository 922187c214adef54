package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.workspace.Rewrite;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "reset",
    description = "Put a stage's starter back. Your file is copied first.",
    footer = "%nExample: kata reset won")
final class ResetCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(paramLabel = "STAGE", arity = "0..1", description = "The stage to begin again.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.find();
    Stage stage = chosen.one(named);
    return report(
        stage,
        "is back at its starter",
        new Rewrite(workspace, chosen.release()).reset(stage),
        workspace);
  }

  static int report(Stage stage, String state, Optional<Path> copy, Workspace workspace) {
    String partners =
        stage.partners().stream()
            .map(id -> " So is " + Course.find(id).mention() + ", which shares its fields.")
            .collect(joining());
    Out.say(
        Text.wrap(stage.title() + " " + state + "." + partners)
            + "\n"
            + copy.map(
                    path -> "Your file as it was is saved in " + workspace.root().relativize(path))
                .orElse("There was nothing to change."));
    return Kata.PASSED;
  }
}
