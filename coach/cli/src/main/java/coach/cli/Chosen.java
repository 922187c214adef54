package coach.cli;

import static java.util.Objects.requireNonNullElse;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Course;
import coach.course.Stage;
import coach.engine.Engine;
import coach.workspace.Packed;
import coach.workspace.Progress;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command which looks at stages takes. */
final class Chosen {
  @Option(
      names = "--track",
      paramLabel = "NAME",
      split = ",",
      description = "Only this track: a folder of features/. Repeatable.")
  private List<String> tracks = new ArrayList<>();

  @Option(
      names = "--through",
      paramLabel = "STAGE",
      description = "Only the stages up to this one.")
  private String through = "";

  @Option(
      names = "--stage",
      paramLabel = "STAGE",
      description = "Only this stage, or a list such as 1-4,6-8.")
  private String stage = "";

  @Option(
      names = "--release",
      paramLabel = "N",
      description = "Compile as Java N. The default is that of your JDK.")
  private @Nullable Integer release;

  @Option(
      names = "--assignment",
      paramLabel = "FILE",
      description = "What is set. The default is the workspace's assignment.yml.")
  private @Nullable Path file;

  private @Nullable Assignment assignment;
  private @Nullable Course packed;

  /** As it is before any assignment has varied it. */
  Course packed() {
    packed = packed == null ? Packed.course() : packed;
    return packed;
  }

  /** The learner's, with the course as its assignment has it. */
  Workspace workspace() {
    Workspace workspace = Workspace.find(assignment().course());
    assignment().offerLessons(workspace.root());
    return workspace;
  }

  /** The one that was named; or else the workspace's; or else none. */
  Assignment assignment() {
    if (assignment == null) {
      assignment =
          file == null
              ? root().map(root -> Assignment.in(packed(), root)).orElse(Assignment.none(packed()))
              : read(file);
    }
    return assignment;
  }

  /** For an instructor, who must hear of any stage that it makes impossible. */
  private Assignment read(Path named) {
    Assignment read = Assignment.read(packed(), named);
    read.leftOut().lines().forEach(Out::error);
    return read;
  }

  private Optional<Path> root() {
    try {
      return Optional.of(Workspace.find(packed()).root());
    } catch (BadInput notInAWorkspace) {
      return Optional.empty();
    }
  }

  /** For a command that gives marks: the workspace's file too must have a sound deadline. */
  void beStrict() {
    root()
        .map(root -> root.resolve(Assignment.FILE))
        .filter(Files::isRegularFile)
        .filter(unused -> file == null)
        .map(this::read)
        .ifPresent(this::prefer);
  }

  /** Takes this in place of the workspace's. One that was named still comes first. */
  void prefer(Assignment other) {
    assignment = file == null ? other : null;
  }

  @Nullable Path assignmentFile() {
    return file;
  }

  Choice choice() {
    return new Choice(tracks, through, stage);
  }

  List<Stage> stages() {
    return assignment().stages(choice());
  }

  /** By the flag or the assignment; or null, for the JDK's. */
  @Nullable Integer releaseAskedFor() {
    return release == null ? assignment().release() : release;
  }

  Engine engine() {
    return new Engine(assignment().course(), release());
  }

  int release() {
    return Engine.mustBeSupported(requireNonNullElse(releaseAskedFor(), Engine.defaultRelease()));
  }

  /** The stage that was named; or else the only one chosen; or else the current one. */
  Optional<Stage> stage(String named, Workspace workspace) throws IOException {
    List<Stage> stages = inView(named);
    return stages.size() == 1 ? Optional.of(stages.get(0)) : current(stages, workspace);
  }

  /** For a command that changes a file, and so must be told which stage. */
  Stage one(String named) {
    List<Stage> stages = orNamed(named);
    if (stages.size() > 1) {
      throw new BadInput("Name one stage, by its number or its id: kata list shows them.");
    }
    return stages.get(0);
  }

  /** As {@link #orNamed}; but where nothing is chosen or set, an elective that was saved last. */
  List<Stage> inView(String named) throws IOException {
    if (!named.isEmpty() || !choice().isEmpty() || !assignment().stages().isEmpty()) {
      return orNamed(named);
    }
    return workspace()
        .lastWorkedOn()
        .filter(stage -> stage.number() >= Course.FIRST_ELECTIVE)
        .map(stage -> assignment().stages(Choice.of(stage.track())))
        .orElseGet(this::stages);
  }

  List<Stage> orNamed(String named) {
    List<Stage> stages = stages();
    return named.isEmpty() ? stages : List.of(assignment().course().find(named));
  }

  /** The first of these stages that does not pass. */
  Optional<Stage> current(List<Stage> stages, Workspace workspace) throws IOException {
    try (Engine engine = engine()) {
      return new Progress(workspace, release())
          .current(stages, engine.verdictsOn(workspace.sources()));
    }
  }
}
