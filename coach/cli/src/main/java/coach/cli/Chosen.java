package coach.cli;

import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.engine.Engine;
import coach.result.Verdict;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that every command which looks at stages takes. */
final class Chosen {
  @Option(
      names = "--track",
      paramLabel = "NAME",
      split = ",",
      description = "Only this track: basics, objects or beyond. Repeatable.")
  private List<String> tracks = new ArrayList<>();

  @Option(
      names = "--through",
      paramLabel = "STAGE",
      description = "Only the stages up to this one.")
  private String through = "";

  @Option(
      names = "--stage",
      paramLabel = "STAGE",
      description = "Only this stage, or a range such as 6-8.")
  private String stage = "";

  @Option(
      names = "--release",
      paramLabel = "N",
      description = "Compile as Java N. The default is that of your JDK.")
  private int release = Engine.defaultRelease();

  List<Stage> stages() {
    return new Choice(tracks, through, stage).stages();
  }

  Engine engine() {
    return new Engine(release);
  }

  int release() {
    return Engine.mustBeSupported(release);
  }

  /** The stage that was named; or else the only one chosen; or else the current one. */
  Optional<Stage> stage(String named, Workspace workspace) throws IOException {
    List<Stage> stages = orNamed(named);
    return stages.size() == 1
        ? Optional.of(stages.get(0))
        : current(stages, workspace).map(Verdict::stage);
  }

  /** For a command that changes a file, and so must be told which stage. */
  Stage one(String named) {
    List<Stage> stages = orNamed(named);
    if (stages.size() > 1) {
      throw new BadInput("Name one stage, by its number or its id: kata list shows them.");
    }
    return stages.get(0);
  }

  List<Stage> orNamed(String named) {
    List<Stage> stages = stages();
    return named.isEmpty() ? stages : List.of(Course.find(named));
  }

  /** The first of these stages that does not pass. */
  Optional<Verdict> current(List<Stage> stages, Workspace workspace) throws IOException {
    try (Engine engine = engine()) {
      return new Progress(workspace, release)
          .current(stages, engine.verdictsOn(workspace.sources()));
    }
  }
}
