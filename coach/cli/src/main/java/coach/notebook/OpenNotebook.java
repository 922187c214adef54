package coach.notebook;

import coach.course.Choice;
import coach.course.SavedText;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Outline;
import coach.source.Swap;
import coach.workspace.SavedCells;
import coach.workspace.SavedNotebook;
import coach.workspace.StageCell;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whether the notebook that a kernel serves is a learner's workbook, whose cells are saved and
 * build on {@code exercises/}; or one for teaching, whose cells build on the reference.
 */
final class OpenNotebook {
  private final Workspace workspace;
  private final Sources standIns;
  private final boolean isNamed;
  private final Optional<SavedNotebook> file;
  private boolean isWorkbook;

  /**
   * Notebooks from before cells were saved do not say what they are, so there are other signs.
   *
   * @param path the notebook's file, or "" if the kernel was not told
   * @param standIns what takes the place of stages that are not written
   */
  OpenNotebook(Workspace workspace, String path, boolean isForTeaching, Sources standIns) {
    this.workspace = workspace;
    this.standIns = standIns;
    this.isNamed = path.endsWith(".ipynb");
    String name = path.replaceAll(".*[/\\\\]", "");
    this.file =
        isNamed ? read(Path.of(name)).or(() -> read(folder().resolve(name))) : Optional.empty();
    this.isWorkbook = !isForTeaching && file.filter(SavedNotebook::isForTeaching).isEmpty();
  }

  private Path folder() {
    return workspace.root().resolve("notebooks");
  }

  private Optional<SavedNotebook> read(Path file) {
    try {
      return SavedNotebook.of(workspace.course(), SavedText.of(Files.readAllBytes(file)).text());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  boolean isWorkbook() {
    return isWorkbook;
  }

  /** Without the notebook's name, a cell that only a teaching notebook has gives it away. */
  void isRunning(StageCell cell) throws IOException {
    if (isWorkbook && !isNamed && Files.isDirectory(folder())) {
      try (Stream<Path> files = Files.list(folder())) {
        List<SavedNotebook> holders =
            files
                .filter(each -> each.toString().endsWith(".ipynb"))
                .flatMap(each -> read(each).stream())
                .filter(each -> each.stageCells().contains(cell))
                .toList();
        isWorkbook = holders.isEmpty() || !holders.stream().allMatch(SavedNotebook::isForTeaching);
      }
    }
  }

  Workspace workspace() {
    return workspace;
  }

  /** What to say when a workbook is opened: which code counts, and where that is not in a cell. */
  String welcome() throws IOException {
    List<Stage> begun = begun();
    List<Stage> elsewhere = new ArrayList<>(file.isEmpty() ? List.of() : begun);
    Sources sources = workspace.sources();
    for (StageCell cell : file.map(SavedNotebook::stageCells).orElse(List.of())) {
      if (cell.isWhole()
          && StageCell.in(sources, cell.stage())
              .filter(it -> it.essence().containsAll(cell.essence()))
              .isPresent()) {
        elsewhere.remove(cell.stage());
      }
    }
    List<Stage> inProse = file.map(SavedNotebook::writtenInProse).orElse(List.of());
    return "Ready. Each stage cell that you run is saved to exercises/"
        + (begun.isEmpty()
            ? "."
            : ", which has your work on " + Text.count(begun.size(), "stage") + " so far.")
        + " What is there counts, and counts(\""
        + workspace.course().withElectives().get(0).id()
        + "\") shows it."
        + (elsewhere.isEmpty()
            ? ""
            : "\nNo cell here has the code that counts for "
                + mentions(elsewhere)
                + ", so hand in exercises/ as well.")
        + (inProse.isEmpty()
            ? ""
            : "\nA Markdown or raw cell has code for "
                + mentions(inProse)
                + ", where it cannot count. Change it to a code cell.");
  }

  private static String mentions(List<Stage> stages) {
    return (stages.size() == 1 ? "stage " : "stages ") + Choice.listing(stages);
  }

  SavedCells saved() {
    return new SavedCells(workspace);
  }

  /** Whether a cell that does not pass gives way to the reference, when another is checked. */
  boolean hasAnswers() {
    return !standIns.equals(workspace.course().starters());
  }

  /** The files as they are, with stand-ins for the stages before this one that are not begun. */
  Sources upTo(Stage stage) throws IOException {
    return isWorkbook ? filled(stage.course().completed(workspace.sources()), stage) : standIns;
  }

  /** What this stage's cell is put into. */
  Sources around(Stage stage) throws IOException {
    return isWorkbook ? filled(saved().without(stage), stage) : standIns;
  }

  /** The stages that have work in {@code exercises/}. In a teaching notebook, none counts. */
  List<Stage> begun() throws IOException {
    return isWorkbook ? begunIn(workspace.sources(), workspace.course().withMembers()) : List.of();
  }

  private static List<Stage> begunIn(Sources sources, List<Stage> stages) {
    return stages.stream()
        .filter(stage -> sources.text(stage.file()).isPresent())
        .filter(
            stage ->
                !sources
                    .text(stage.file())
                    .equals(stages.get(0).course().starters().text(stage.file())))
        .filter(stage -> StageCell.in(sources, stage).filter(StageCell::isBegun).isPresent())
        .toList();
  }

  private Sources filled(Sources own, Stage stage) {
    Sources sound =
        stage
            .course()
            .starters()
            .with(
                own.where(
                    file ->
                        stage.course().starters().text(file).isEmpty()
                            || Outline.of(stage.course(), file, own.text(file).orElseThrow())
                                .isPresent()));
    if (!hasAnswers()) {
      return sound;
    }
    Sources needed = sound.neededFor(stage);
    List<Stage> earlier =
        stage.course().withMembers().stream()
            .filter(each -> each.number() < stage.number() && needed.text(each.file()).isPresent())
            .toList();
    List<Stage> begun = begunIn(sound, earlier);
    return Swap.of(
        sound,
        standIns,
        earlier.stream()
            .filter(each -> Swap.withPartners(each).stream().noneMatch(begun::contains))
            .toList());
  }
}
