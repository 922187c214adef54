package coach.workspace;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Disk;
import coach.course.SavedText;
import coach.course.Sources;
import coach.course.Stage;
import coach.history.LearnerFile;
import coach.source.Member;
import coach.source.Outline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Saves a workbook's cells to {@code exercises/}. It remembers what each cell wrote, and replaces
 * nothing else but a starter.
 */
public record SavedCells(Workspace workspace) {
  /** The learner's files, as they would be if this stage's cell had never been saved. */
  public Sources without(Stage stage) throws IOException {
    Sources sources = stage.course().completed(workspace.sources());
    Outline outline = outline(sources, stage).orElse(null);
    if (outline == null) {
      return sources;
    }
    Outline starter = outline(stage.course().starters(), stage).orElseThrow();
    Set<String> written = written(stage);
    List<Member> own = outline.ownedBy(stage);
    if (!replaceable(stage)
        .containsAll(own.stream().map(each -> flat(each.in(outline.text()))).toList())) {
      return sources; // The learner has taken the stage over, with its helpers.
    }
    String text = outline.text();
    for (int at = outline.members().size() - 1; at >= 0; at--) {
      Member member = outline.members().get(at);
      if (own.contains(member)) {
        String fresh =
            starter.ownedBy(stage).stream()
                .filter(each -> each.name().equals(member.name()))
                .findFirst()
                .orElseThrow()
                .in(starter.text());
        text =
            text.substring(0, member.start())
                + fresh.replace("\n", text.contains("\r\n") ? "\r\n" : "\n")
                + text.substring(member.end());
      } else if (written.contains(flat(member.in(outline.text())))) {
        text = StageCell.without(text, member);
      }
    }
    return sources.with(stage.file(), text);
  }

  /**
   * Puts the cell's members in their file. Gives the helpers and fields that this removed.
   *
   * @throws BadInput if that would replace anything that the cell did not write
   */
  public List<String> save(StageCell cell) throws IOException {
    Stage stage = cell.stage();
    LearnerFile file = workspace.read(stage);
    Outline starter = outline(stage.course().starters(), stage).orElseThrow();
    Outline old =
        Outline.of(
                stage.course(), stage.file(), file.text().isBlank() ? starter.text() : file.text())
            .orElseThrow(
                () ->
                    new BadInput(
                        "the braces in that file do not balance. Mend it, and run this cell again."));
    Outline fresh = outline(cell.into(without(stage)), stage).orElseThrow();
    Set<String> lost = pieces(old);
    lost.removeAll(pieces(fresh));
    lost.removeAll(replaceable(stage));
    if (!lost.isEmpty()) {
      throw new BadInput(whyNot(stage, old, lost));
    }
    Set<String> writing =
        pieces(outline(cell.into(stage.course().starters()), stage).orElseThrow());
    writing.removeAll(pieces(starter));
    // Both versions are on record until the file is written, so that a crash between loses neither.
    remember(stage, written(stage), writing);
    if (!pieces(fresh).equals(pieces(old))) {
      file.replace(fresh.text(), "cell " + stage.id());
    }
    remember(stage, Set.of(), writing);
    return Rewrite.removed(stage, old.text(), fresh.text());
  }

  private static String whyNot(Stage stage, Outline old, Set<String> lost) {
    List<Member> members =
        old.members().stream().filter(each -> lost.contains(flat(each.in(old.text())))).toList();
    if (members.isEmpty() || members.stream().anyMatch(old.ownedBy(stage)::contains)) {
      return "that file has another version of this stage, which is the one that counts. To use this cell instead, run ./kata reset "
          + stage.id()
          + " in a terminal, and then this cell again.";
    }
    return "that file already has another "
        + members.get(0).name()
        + ". Give the one in this cell a different name.";
  }

  /** A file's members and the lines between them, without their indentation. */
  private static Set<String> pieces(Outline outline) {
    Set<String> pieces = new HashSet<>();
    int from = 0;
    for (Member member : outline.members()) {
      outline
          .text()
          .substring(from, member.start())
          .lines()
          .map(String::strip)
          .forEach(pieces::add);
      pieces.add(flat(member.in(outline.text())));
      from = member.end();
    }
    outline.text().substring(from).lines().map(String::strip).forEach(pieces::add);
    pieces.remove("");
    return pieces;
  }

  private static String flat(String member) {
    return member.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\t"));
  }

  private Set<String> replaceable(Stage stage) throws IOException {
    Set<String> pieces = pieces(outline(stage.course().starters(), stage).orElseThrow());
    pieces.addAll(written(stage));
    return pieces;
  }

  private Set<String> written(Stage stage) throws IOException {
    Path record = recordOf(stage);
    return Files.exists(record)
        ? new HashSet<>(SavedText.of(Files.readAllBytes(record)).text().lines().toList())
        : Set.of();
  }

  private void remember(Stage stage, Set<String> some, Set<String> more) throws IOException {
    Set<String> all = new TreeSet<>(some);
    all.addAll(more);
    Disk.write(recordOf(stage), String.join("\n", all) + "\n");
  }

  private Path recordOf(Stage stage) {
    return workspace.own("workbook").resolve(stage.id());
  }

  private static Optional<Outline> outline(Sources sources, Stage stage) {
    return sources
        .text(stage.file())
        .flatMap(text -> Outline.of(stage.course(), stage.file(), text));
  }
}
