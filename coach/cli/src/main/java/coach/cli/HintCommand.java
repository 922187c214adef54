package coach.cli;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Screen;
import coach.workspace.Hints;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "hint",
    description = "Give one more hint each time.",
    footer = "%nExample: kata hint 3")
final class HintCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the first stage that does not pass.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    Stage stage = chosen.stage(named, workspace).orElse(null);
    if (stage == null) {
      Out.say("Every stage passes, so you need no hint.");
      return Kata.PASSED;
    }
    Hints given = new Hints(workspace);
    int count = given.seen(stage) + 1;
    List<String> all =
        Hints.all(
            count > stage.hints().size()
                ? withEdit(stage, workspace)
                : Verdict.of(stage, Status.TODO));
    List<String> hints =
        given.markSeen(stage, count) ? all.subList(0, Math.min(count, all.size())) : all;
    String more =
        hints.size() < stage.hints().size()
            ? "Ask again for the next one."
            : count == stage.hints().size() && !stage.isTesting()
                ? "Ask once more: if one small edit would put your code right, you will see it."
                : stage.course().hasAnswers()
                    ? "Still stuck? "
                        + Screen.KATA
                        + " solution "
                        + stage.id()
                        + " --reveal shows an answer."
                    : hints.isEmpty() ? "" : "That is the last hint.";
    Out.say(
        stage.title()
            + "\n\n"
            + (hints.isEmpty() ? Hints.none(stage) : String.join("\n\n", hints))
            + "\n\n"
            + more);
    return Kata.PASSED;
  }

  private Verdict withEdit(Stage stage, Workspace workspace) throws IOException {
    try (Engine engine = chosen.engine()) {
      Verdicts verdicts = engine.verdictsOn(workspace.sources());
      return new Insights(engine, verdicts).withLine(verdicts.asItStands(stage));
    }
  }
}
