package coach.intake;

import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.intake.HandedInCode.Workbook;
import coach.source.Untouched;
import coach.workspace.StageCell;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Fills the stages that are not begun in the Java files, from a workbook or from coach/starters.
 */
final class WorkElsewhere {
  private final Set<String> files;
  private final Map<String, String> origins;
  private final List<String> notes;
  private final Map<String, String> placedAt;
  private final Map<String, JavaFile> placed;
  private final Map<Stage, String> winners = new HashMap<>();
  private final List<StageCell> otherCells = new ArrayList<>();
  private final Course course;
  private Sources sources;

  /** Only these files can bear on the grade. The origins and the notes are added to. */
  WorkElsewhere(
      Course course,
      Map<String, JavaFile> placed,
      Set<String> files,
      Map<String, String> origins,
      List<String> notes) {
    this.course = course;
    this.placed = placed;
    this.sources = new Repackaging(placed).sources();
    this.files = files;
    this.origins = origins;
    this.notes = notes;
    this.placedAt = Map.copyOf(origins);
  }

  Sources sources() {
    return sources;
  }

  /** For stages that were taken from a workbook: the other versions there, the lowest first. */
  List<StageCell> otherCells() {
    return otherCells;
  }

  /** A later upload goes first. */
  void takeFromWorkbooks(List<Workbook> workbooks) {
    List<StageCell> all = new ArrayList<>();
    for (Workbook workbook :
        workbooks.stream().sorted(Comparator.comparingLong(Workbook::order).reversed()).toList()) {
      List<StageCell> cells = cellsIn(workbook);
      Map<Stage, StageCell> lowest = new TreeMap<>(Comparator.comparingInt(Stage::number));
      cells.forEach(cell -> lowest.putIfAbsent(cell.stage(), cell));
      take(workbook.origin(), workbook.order(), lowest.values());
      note(
          "ORIGIN has several cells for STAGES. One that passes counts, or else the lowest.",
          lowest.values().stream()
              .filter(
                  first ->
                      cells.stream()
                          .anyMatch(it -> it.stage().equals(first.stage()) && !it.isSameAs(first)))
              .toList(),
          workbook.origin());
      note(
          "ORIGIN has code for STAGES in a Markdown or raw cell, where it cannot count. It belongs in a code cell.",
          workbook.notebook().writtenInProse().stream()
              .filter(it -> files.contains(it.file()) && present(it).isEmpty())
              .map(StageCell::starter)
              .toList(),
          workbook.origin());
      if (workbooks.stream().noneMatch(other -> other.order() > workbook.order())) {
        all.addAll(cells);
      }
    }
    all.stream()
        .filter(
            cell ->
                cell.isWhole()
                    && workbooks.stream()
                        .anyMatch(it -> it.origin().equals(winners.get(cell.stage()))))
        .filter(
            cell ->
                present(cell.stage())
                    .filter(it -> it.essence().containsAll(cell.essence()))
                    .isEmpty())
        .forEach(otherCells::add);
  }

  void takeFrom(JavaFile spare, String file) {
    Sources own = new Sources(Map.of(file, spare.text()));
    take(
        spare.origin(),
        spare.order(),
        course.stagesIn(file).stream()
            .flatMap(stage -> StageCell.in(own, stage).stream())
            .filter(StageCell::isBegun)
            .toList());
  }

  /** The lowest first, but one without its %%stage line or its last brace is a last resort. */
  private List<StageCell> cellsIn(Workbook workbook) {
    List<StageCell> all = new ArrayList<>();
    workbook
        .notebook()
        .ordinaryCells()
        .forEach(body -> all.addAll(StageCell.declaredIn(course, body)));
    all.addAll(workbook.notebook().stageCells());
    all.removeIf(cell -> !files.contains(cell.stage().file()) || !cell.isBegun());
    Collections.reverse(all);
    all.sort(Comparator.comparing(cell -> !cell.isWhole()));
    return all;
  }

  private void take(String origin, long order, Collection<StageCell> cells) {
    List<StageCell> taken = new ArrayList<>();
    List<StageCell> outranked = new ArrayList<>();
    List<StageCell> broken = new ArrayList<>();
    for (StageCell cell : cells) {
      JavaFile rival = placed.get(cell.stage().file());
      boolean isLater =
          rival != null && rival.order() < order && !winners.containsKey(cell.stage());
      Optional<StageCell> present = present(cell.stage()).filter(unused -> !isLater);
      if (present.isPresent()) {
        if (!present.get().essence().containsAll(cell.essence())) {
          outranked.add(cell);
        }
      } else if (cell.isWhole()) {
        put(cell, origin);
        taken.add(cell);
      } else {
        broken.add(cell);
      }
    }
    note("Graded from ORIGIN: STAGES.", taken, origin);
    note("Not graded from ORIGIN, because the braces do not balance: STAGES.", broken, origin);
    Map<String, List<StageCell>> byWinner = new LinkedHashMap<>();
    outranked.forEach(
        cell ->
            byWinner
                .computeIfAbsent(
                    winners.getOrDefault(
                        cell.stage(), placedAt.getOrDefault(cell.stage().file(), "")),
                    key -> new ArrayList<>())
                .add(cell));
    byWinner.forEach(
        (winner, lost) ->
            note(
                "Written in two places, and graded from ORIGIN: STAGES.",
                lost,
                winner + " and not from " + origin));
  }

  /** The student's own work on a stage, if the sources have any. */
  private Optional<StageCell> present(Stage stage) {
    return StageCell.in(sources, stage)
        .filter(cell -> cell.isBegun() && !Untouched.isSkipped(sources, stage));
  }

  private void put(StageCell cell, String origin) {
    String file = cell.stage().file();
    String own = placedAt.get(file);
    boolean isSound = StageCell.in(sources, cell.stage()).isPresent();
    if (!isSound && sources.text(file).filter(text -> !text.isBlank()).isPresent()) {
      notes.add(
          Text.cut(String.valueOf(own), 120) + " was left out, because its braces do not balance.");
    }
    sources = cell.into(isSound ? sources : sources.with(course.starters().where(file::equals)));
    winners.put(cell.stage(), origin);
    origins.put(file, file.substring(file.lastIndexOf('/') + 1) + " as made from " + origin);
  }

  private void note(String sentence, Collection<StageCell> cells, String origin) {
    if (!cells.isEmpty()) {
      String ids = Work.some(cells.stream().map(cell -> cell.stage().id()).toList());
      notes.add(sentence.replace("STAGES", ids).replace("ORIGIN", Text.cut(origin, 250)));
    }
  }
}
