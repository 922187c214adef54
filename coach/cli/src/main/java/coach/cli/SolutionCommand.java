package coach.cli;

import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.screen.Colour;
import coach.screen.Screen;
import coach.source.Swap;
import coach.source.Untouched;
import coach.testing.TestFiles;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solution",
    description = "Show your version, the reference, and a second way to write it.",
    footer = "%nExample: kata solution 3")
final class SolutionCommand implements Callable<Integer> {
  private static final String STREAMS =
      "This way uses a stream: a row of values that goes through steps, such as filter to keep some and map to change each, in place of a loop. x -> ... is a small method without a name. The course never needs either.";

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
    mustHaveAnswers(chosen.packed(), "solution");
    Workspace workspace = chosen.workspace();
    Stage stage =
        chosen
            .stage(named, workspace)
            .orElseThrow(
                () ->
                    new BadInput(
                        "Every stage passes, so name the one to show, as in: kata solution 3"));
    List<Stage> shown =
        stage.isProgram() ? chosen.assignment().stages(Choice.of(stage.track())) : List.of(stage);
    Optional<Stage> open = reveal ? Optional.empty() : chosen.current(shown, workspace);
    if (open.isPresent()) {
      Out.say(
          (stage.isProgram()
                  ? "The reference is one whole program, and yours is not finished.\n"
                  : stage.title() + " does not pass yet. ")
              + "You will learn more if you get there first.\n\n  For a hint          "
              + Screen.KATA
              + " hint "
              + open.get().id()
              + "\n  To see it anyway    "
              + Screen.KATA
              + " solution "
              + stage.id()
              + " --reveal");
      return Kata.NOT_PASSED;
    }
    if (stage.isTesting()) {
      Out.say(stage.title() + tests(workspace, stage));
      return Kata.PASSED;
    }
    Course course = stage.course();
    if (stage.isProgram()) {
      Out.say(
          "One way to write it. Yours can be quite different, and just as right."
              + section("The reference", Swap.excerpt(course.reference(), stage)));
      return Kata.PASSED;
    }
    String second =
        course.second().text(stage.file()).isPresent() ? Swap.excerpt(course.second(), stage) : "";
    Out.say(
        stage.title()
            + yours(workspace, stage)
            + section("The reference", Swap.excerpt(course.reference(), stage))
            + (second.isEmpty() ? "" : section("A second way", second))
            + (second.matches("(?s).*(stream\\(|IntStream|\\.lines\\(\\)).*")
                ? "\n\n" + Text.wrap(STREAMS)
                : ""));
    return Kata.PASSED;
  }

  /** Nothing, if the learner has written nothing, or their file cannot be taken apart just now. */
  private static String yours(Workspace workspace, Stage stage) throws IOException {
    Sources sources = stage.course().completed(workspace.sources());
    try {
      String own = Swap.excerpt(sources, stage).replace("\r", "");
      return own.isBlank()
              || Untouched.isSkipped(sources, stage)
              || own.equals(Swap.excerpt(stage.course().starters(), stage))
          ? ""
          : section("Your version", Text.safe(own.replace("\t", "  ")));
    } catch (BadInput unbalanced) {
      return "";
    }
  }

  /** A stage in which the learner writes tests has a whole file, and no second way. */
  private static String tests(Workspace workspace, Stage stage) throws IOException {
    return workspace
            .sources()
            .text(stage.file())
            .filter(own -> TestFiles.isBegun(stage, own) && !TestFiles.isSkipped(stage, own))
            .map(
                own ->
                    section("Your version", Text.safe(own.replace("\r", "").replace("\t", "  "))))
            .orElse("")
        + section("The reference", stage.course().testReference().text(stage.file()).orElseThrow());
  }

  private static String section(String title, String code) {
    return "\n\n" + Colour.BOLD.on(title) + "\n\n" + Text.prefix("  ", code);
  }

  static void mustHaveAnswers(Course course, String command) {
    if (!course.hasAnswers()) {
      throw new BadInput(
          "kata "
              + command
              + " is not available here, because this copy was handed out without the answers.");
    }
  }
}
