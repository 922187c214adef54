package coach.cli;

import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.TraceJob;
import coach.engine.Verdicts;
import coach.result.Trace;
import coach.result.Verdict;
import coach.screen.Message;
import coach.screen.Screen;
import coach.screen.TraceText;
import coach.workspace.Hints;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "trace",
    description = "Show your own lines as they ran on the failing input.",
    footer = "%nExample: kata trace 3")
final class TraceCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is the first stage that does not pass.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    List<Stage> stages = chosen.inView(named);
    try (Engine engine = chosen.engine()) {
      Verdicts verdicts = engine.verdictsOn(workspace.sources());
      Progress progress = new Progress(workspace, chosen.release());
      Optional<Stage> wanted =
          stages.size() == 1
              ? Optional.of(stages.get(0))
              : progress.currentVerdict(stages, verdicts).map(Verdict::stage);
      if (wanted.isEmpty()) {
        Out.say(
            "Every stage passes. To watch one run, name it: "
                + Screen.KATA
                + " trace "
                + stages.get(0).id());
        return Kata.PASSED;
      }
      Stage stage = wanted.get();
      if (stage.isTesting()) {
        Out.say(stage.title() + "\n\n" + Message.of(verdicts.asItStands(stage)).coloured());
        return Kata.PASSED;
      }
      Optional<Trace> trace =
          TraceJob.ask(
              engine, verdicts.neededFor(stage), stage, each -> progress.of(each, verdicts));
      Out.say(
          stage.title()
              + "\n\n"
              + trace
                  .map(TraceText::of)
                  .orElseGet(() -> TraceText.whyNone(progress.of(stage, verdicts)))
              + (trace.isPresent() && !progress.of(stage, verdicts).passed()
                  ? new Hints(workspace).offerTheDebugger(stage)
                  : ""));
      return Kata.PASSED;
    }
  }
}
