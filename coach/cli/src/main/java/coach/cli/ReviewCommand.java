package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.engine.HuntJob;
import coach.engine.RemarksJob;
import coach.engine.Verdicts;
import coach.result.Quote;
import coach.result.Remark;
import coach.screen.Colour;
import coach.screen.HuntText;
import coach.screen.RemarkText;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "review",
    description = "Show remarks on the style of code that passes.",
    footer = "%nExample: kata review 3")
final class ReviewCommand implements Callable<Integer> {
  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(
      paramLabel = "STAGE",
      arity = "0..1",
      description = "The default is every stage that passes.")
  private String named = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    List<Stage> stages = chosen.orNamed(named);
    List<Stage> passing;
    List<String> reviews = new ArrayList<>();
    List<String> hunts = new ArrayList<>();
    try (Engine engine = chosen.engine()) {
      Verdicts judged = engine.verdictsOn(workspace.sources());
      Progress progress = new Progress(workspace, chosen.release());
      passing = stages.stream().filter(stage -> progress.of(stage, judged).passed()).toList();
      for (Stage stage : passing) {
        Sources sources = judged.neededFor(stage);
        if (stage.isTesting()) {
          HuntJob.of(engine, stage, sources)
              .map(hunt -> Text.prefix("  ", HuntText.of(hunt)))
              .ifPresent(text -> hunts.add(Colour.BOLD.on(stage.title()) + "\n\n" + text));
          continue;
        }
        List<Remark> remarks = RemarksJob.ask(engine, stage, sources);
        if (!remarks.isEmpty()) {
          reviews.add(review(stage, remarks, sources));
        }
      }
    }
    if (passing.isEmpty()) {
      String subject =
          stages.size() == 1 ? stages.get(0).title() + " does not pass yet" : "No stage passes yet";
      Out.say(subject + ". Make it work first, and tidy it afterwards.");
      return Kata.NOT_PASSED;
    }
    String subject =
        passing.size() == 1
            ? passing.get(0).mention()
            : "the " + passing.size() + " stages that pass";
    reviews.add(
        reviews.isEmpty()
            ? "No remarks on " + subject + "."
            : "Your code passes as it is. If you tidy it, the checks will tell you\nwhether it is still right.");
    hunts.addAll(reviews);
    Out.say(String.join("\n\n", hunts));
    return Kata.PASSED;
  }

  private static String review(Stage stage, List<Remark> remarks, Sources sources) {
    return Colour.BOLD.on(stage.title())
        + "   "
        + remarks.get(0).place().fileName()
        + remarks.stream()
            .map(
                it ->
                    RemarkText.of(
                        it, Quote.of(it.place(), sources.text(it.place().file()).orElse(""))))
            .map(text -> "\n\n" + Text.prefix("  ", text))
            .collect(joining());
  }
}
