package coach.cli;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.history.Difference;
import coach.history.History;
import coach.history.KeptVersion;
import coach.history.LearnerFile;
import coach.screen.Screen;
import coach.source.Swap;
import coach.workspace.Rewrite;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "restore",
    description = "Put back the last version of a stage that passed. Alone, list what there is.",
    footer = {
      "%nExamples:",
      "  kata restore 3 --diff",
      "  kata restore 3",
      "  kata restore 3 --undo"
    })
final class RestoreCommand implements Callable<Integer> {
  private static final int LISTED = 8;

  @Mixin private final Chosen chosen = new Chosen();

  @Parameters(paramLabel = "STAGE", arity = "0..1", description = "The stage to put back.")
  private String named = "";

  @Option(names = "--diff", description = "Change nothing, and show what has changed since.")
  private boolean diff;

  @Option(names = "--undo", description = "Take back the last reset, skip, restore or cell.")
  private boolean undo;

  @Option(names = "--from", paramLabel = "VERSION", description = "Take this version of the list.")
  private String from = "";

  @Override
  public Integer call() throws IOException {
    Workspace workspace = chosen.workspace();
    History history = workspace.history();
    if (named.isEmpty() && !diff && !undo && from.isEmpty()) {
      Out.say(listing(workspace));
      return Kata.PASSED;
    }
    Stage stage = chosen.one(named);
    KeptVersion version = wanted(stage, history);
    String state =
        undo
            ? "as it was before that " + version.event().split(" ", 2)[0]
            : "as it " + (from.isEmpty() ? "passed" : "was") + " on " + version.when();
    if (diff) {
      List<String> changes = new ArrayList<>();
      for (KeptVersion each :
          stage.isProgram() ? history.keptWith(stage, version) : List.of(version)) {
        Difference difference =
            Difference.in(
                stage, history.text(each), LearnerFile.read(workspace.root(), each.path()).text());
        if (difference.exists()) {
          changes.add((stage.isProgram() ? "\n" + each.path() + "\n" : "") + difference.text());
        }
      }
      Out.say(
          changes.isEmpty()
              ? stage.title() + " is " + state + "."
              : stage.title() + ", " + state + ", and now.\n" + String.join("\n", changes));
      return Kata.PASSED;
    }
    return ResetCommand.report(
        stage,
        "is back " + state,
        new Rewrite(workspace, chosen.release()).restore(stage, version),
        workspace);
  }

  private KeptVersion wanted(Stage stage, History history) throws IOException {
    Stream<KeptVersion> ofItsFile =
        history.versions().stream()
            .filter(it -> stage.holds(it.path().replace(Stage.SOURCE_ROOT, "")));
    String none = "The history has no version of " + stage.mention();
    if (undo) {
      return ofItsFile
          .filter(
              it ->
                  Swap.withPartners(stage).stream()
                      .anyMatch(each -> it.event().endsWith(" " + each.id())))
          .reduce((older, newer) -> newer)
          .orElseThrow(
              () ->
                  new BadInput(
                      "No command has changed "
                          + stage.mention()
                          + ", so there is nothing to undo."));
    } else if (!from.isEmpty()) {
      return ofItsFile
          .filter(it -> it.fileName().startsWith(from))
          .reduce((older, newer) -> newer)
          .orElseThrow(
              () -> new BadInput(none + " called " + from + ": kata restore lists what there is."));
    }
    return history
        .lastPass(stage)
        .orElseThrow(() -> new BadInput(none + " that passed: kata restore lists what there is."));
  }

  private static String listing(Workspace workspace) throws IOException {
    History history = workspace.history();
    Sources sources = workspace.sources();
    List<String> changed = new ArrayList<>();
    List<Stage> unchanged = new ArrayList<>();
    for (Stage stage : workspace.course().withElectives()) {
      KeptVersion pass = history.lastPass(stage).orElse(null);
      if (pass != null && history.hasChanged(stage, sources)) {
        changed.add(Text.pad(stage.title(), 30) + "passed on " + pass.when());
      } else if (pass != null) {
        unchanged.add(stage);
      }
    }
    List<KeptVersion> all = new ArrayList<>(history.versions());
    Collections.reverse(all);
    List<String> parts = new ArrayList<>();
    if (!changed.isEmpty()) {
      parts.add(
          "Changed since they last passed. To go back:  "
              + Screen.KATA
              + " restore STAGE\n"
              + Text.prefix("  ", String.join("\n", changed)));
    }
    if (!unchanged.isEmpty()) {
      parts.add(
          Text.wrap("As they were when they last passed: " + Choice.listing(unchanged) + "."));
    }
    parts.add(
        all.isEmpty()
            ? "The history is empty. It keeps your code each time that it is checked."
            : "The latest of "
                + Text.count(all.size(), "version")
                + ", which are plain files in .kata/history:"
                + all.stream().limit(LISTED).map(RestoreCommand::line).collect(joining())
                + "\nTo take a stage from one:  "
                + Screen.KATA
                + " restore STAGE --from "
                + all.get(0).hash());
    if (Files.isDirectory(workspace.own("copies"))) {
      parts.add("Older copies are in .kata/copies.");
    }
    return String.join("\n\n", parts);
  }

  private static String line(KeptVersion version) {
    return Text.safe(
        "\n  "
            + Text.pad(version.when(), 19)
            + Text.pad(version.fileName() + " ", 32)
            + (version.wasReplaced() ? "before " : "")
            + version.event());
  }
}
