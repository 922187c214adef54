package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.Stage;
import coach.course.Text;
import coach.screen.Screen;
import coach.workspace.Rewrite;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "reset",
    description = "Put a stage's starter back. Your code is kept in the history.",
    footer = "%nExample: kata reset 3")
final class ResetCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(paramLabel = "STAGE", arity = "0..1", description = "The stage to begin again.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    Stage stage = chosen.one(named);
    return report(
        stage,
        "is back at its starter",
        new Rewrite(workspace, chosen.release()).reset(stage),
        workspace);
  }

  static int report(Stage stage, String state, Rewrite.Done done, Workspace workspace) {
    String partners =
        stage.partners().stream()
            .map(other -> " So is " + other.mention() + ", which shares its fields.")
            .collect(joining());
    String whole =
        done.isWholeFile()
            ? " The whole file went back, because its braces did not balance in one of the two versions."
            : "";
    String removed =
        done.removed().isEmpty()
            ? ""
            : " These were removed with the code that used them: "
                + Text.safe(String.join(", ", done.removed()))
                + ".";
    Path kept = done.kept();
    Out.say(
        Text.wrap(stage.title() + " " + state + "." + partners + whole + removed)
            + (kept == null
                ? "\nThere was nothing to change."
                : "\nYour file as it was is saved in "
                    + workspace.root().relativize(kept)
                    + "\nTo take this back:  "
                    + Screen.KATA
                    + " restore "
                    + stage.number()
                    + " --undo"));
    return Kata.PASSED;
  }
}
