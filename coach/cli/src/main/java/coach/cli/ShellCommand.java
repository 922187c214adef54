package coach.cli;

import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.result.Input;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.workspace.Playground;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "shell",
    description = "Open JShell, with your classes and the failing input loaded.",
    footer = "%nExample: kata shell 3")
final class ShellCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the first stage that does not pass.")
  private String named = "";

  @Override
  public Integer call() throws Exception {
    Workspace workspace = chosen.workspace();
    List<Stage> stages = chosen.orNamed(named);
    Verdict verdict;
    try (Engine engine = chosen.engine()) {
      Verdicts judged = engine.verdictsOn(workspace.sources());
      verdict =
          new Progress(workspace, engine.release())
              .currentVerdict(stages, judged)
              .orElse(Verdict.of(stages.get(stages.size() - 1), Status.PASSED));
    }
    Playground playground =
        new Playground(
            workspace.course(),
            workspace.course().completed(workspace.sources()),
            chosen.release());
    playground.build().notes().stream()
        .findFirst()
        .ifPresent(note -> Out.say(Message.of(note).coloured() + "\n"));
    Input example = verdict.input().filter(input -> !input.isRun()).orElse(null);
    Out.say(
        "All your code is loaded, as it is now. Type Java to try it, and /exit to leave.\n"
            + (verdict.stage().isProgram()
                ? ""
                : workspace.course().text("course/shell/welcome.txt"))
            + "  typing(\"5\", \"1\")             a Scanner with those lines\n\n");
    if (example != null) {
      Out.say(
          verdict.stage().title()
              + " fails on this input:\n"
              + Text.prefix("  ", example.isSequence() ? example.toTry() : example.variables())
              + (example.isSequence() ? "\nPaste those lines." : "\nTry:  " + example.toTry())
              + "\n\n");
    }
    playground.shell(verdict);
    return Kata.PASSED;
  }
}
