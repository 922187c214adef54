package coach.cli;

import coach.course.BadInput;
import coach.course.Stage;
import coach.course.Text;
import coach.screen.Colour;
import coach.screen.Screen;
import coach.source.CourseSources;
import coach.source.Swap;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solution",
    description = "Show the reference, and a second way to write it.",
    footer = "%nExample: kata solution turn-count")
final class SolutionCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the first stage that does not pass.")
  private String named = "";

  @Option(names = "--reveal", description = "Show it although the stage does not pass yet.")
  private boolean reveal;

  @Override
  public Integer call() throws IOException {
    mustHaveAnswers("solution");
    Workspace workspace = Workspace.find();
    Stage stage =
        chosen
            .stage(named, workspace)
            .orElseThrow(
                () ->
                    new BadInput(
                        "Every stage passes, so name the one to show, as in: kata solution won"));
    if (!reveal && chosen.current(List.of(stage), workspace).isPresent()) {
      Out.say(
          stage.title()
              + " does not pass yet. You will learn more if you get there first.\n\n  For a hint          "
              + Screen.KATA
              + " hint "
              + stage.id()
              + "\n  To see it anyway    "
              + Screen.KATA
              + " solution "
              + stage.id()
              + " --reveal");
      return Kata.NOT_PASSED;
    }
    Out.say(
        stage.title()
            + "\n\n"
            + Colour.BOLD.on("The reference")
            + "\n\n"
            + Text.prefix("  ", Swap.excerpt(CourseSources.reference(), stage))
            + "\n\n"
            + Colour.BOLD.on("A second way")
            + "\n\n"
            + Text.prefix("  ", Swap.excerpt(CourseSources.second(), stage)));
    return Kata.PASSED;
  }

  static void mustHaveAnswers(String command) {
    if (!CourseSources.hasAnswers()) {
      throw new BadInput(
          "kata "
              + command
              + " is not available here, because this copy was handed out without the answers.");
    }
  }
}
