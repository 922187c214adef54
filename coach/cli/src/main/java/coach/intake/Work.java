package coach.intake;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.result.Status;
import coach.result.Verdict;
import coach.testing.TestFiles;
import coach.workspace.StageCell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one student wrote, ready for the engine.
 *
 * @param origins where each file was in the submission
 * @param notes what a person should know about how it was read
 * @param doubts the course's files of which we cannot tell what the student wrote
 * @param isRefused whether there is nothing at all to grade, for the reason in the notes
 * @param otherCells a workbook's other versions of the stages that were taken from it
 */
public record Work(
    Sources sources,
    Map<String, String> origins,
    List<String> notes,
    Map<String, Doubt> doubts,
    boolean isRefused,
    List<StageCell> otherCells) {
  private static final int MOST_CELLS_TRIED = 100;

  public Work(
      Sources sources,
      Map<String, String> origins,
      List<String> notes,
      Map<String, Doubt> doubts,
      boolean isRefused) {
    this(sources, origins, notes, doubts, isRefused, List.of());
  }

  /**
   * Why a file cannot be graded, though the work may well be there.
   *
   * @param rivals the paths of the files that have an equal claim to be it, if that is why
   */
  public record Doubt(String why, List<String> rivals) {}

  /** A learner's own workspace, where everything is in its place. */
  public static Work of(Sources sources) {
    return new Work(sources, Map.of(), List.of(), Map.of(), false);
  }

  /** Never fails: whatever is wrong with a submission is in its notes. */
  public static Work read(HandedIn handedIn, List<Stage> stages) {
    List<Stage> code = stages.stream().filter(stage -> !stage.isTesting()).toList();
    List<Stage> testing = stages.stream().filter(Stage::isTesting).toList();
    if (testing.isEmpty()) {
      return readCode(handedIn, code, false);
    }
    Work tests = HandedInTests.in(handedIn, testing);
    return code.isEmpty()
        ? tests
        : readCode(handedIn, code, isEdited(stages.get(0).course(), tests.sources)).and(tests);
  }

  /** As in the kernel, a cell that passes goes before one that does not. */
  public Work withPassingCells(Engine engine) {
    Sources best = sources;
    for (StageCell cell :
        otherCells.stream()
            .sorted(Comparator.comparingInt(it -> it.stage().number()))
            .limit(MOST_CELLS_TRIED)
            .toList()) {
      if (!earnsPoints(cell.stage(), best, engine)
          && earnsPoints(cell.stage(), cell.into(best), engine)) {
        best = cell.into(best);
      }
    }
    return new Work(best, origins, notes, doubts, isRefused);
  }

  private static boolean earnsPoints(Stage stage, Sources sources, Engine engine) {
    Verdict verdict = engine.verdictsOn(sources).verdict(stage);
    return verdict.passed() || verdict.status() == Status.CARRIED;
  }

  private Work and(Work other) {
    Map<String, String> allOrigins = new HashMap<>(origins);
    allOrigins.putAll(other.origins);
    Map<String, Doubt> allDoubts = new HashMap<>(doubts);
    allDoubts.putAll(other.doubts);
    return new Work(
        sources.with(other.sources),
        allOrigins,
        Stream.concat(notes.stream(), other.notes.stream()).distinct().toList(),
        allDoubts,
        isRefused && other.origins.isEmpty(),
        otherCells);
  }

  private static Work readCode(HandedIn handedIn, List<Stage> stages, boolean hasTests) {
    try {
      HandedInCode found = new HandedInCode(stages.get(0).course(), handedIn);
      // Javac reads members, and its index of the JDK serves one thread at a time.
      synchronized (Work.class) {
        return placed(handedIn, found, stages, hasTests);
      }
    } catch (BadInput overTheLimit) {
      return refused(String.valueOf(overTheLimit.getMessage()), stages);
    }
  }

  /** Whether it holds code of the student's, even in rival versions. A bare starter is not that. */
  public boolean holdsCode(Course course) {
    return isEdited(course, sources)
        || doubts.values().stream().anyMatch(doubt -> !doubt.rivals().isEmpty());
  }

  private static boolean isEdited(Course course, Sources sources) {
    return sources.main().files().entrySet().stream()
            .anyMatch(file -> JavaFile.of(course, file.getKey(), 0, file.getValue()).isEdited())
        || course.withElectives().stream()
            .filter(Stage::isTesting)
            .anyMatch(
                it ->
                    sources
                        .text(it.file())
                        .filter(text -> TestFiles.isBegun(it, text))
                        .isPresent());
  }

  public String origin(String file) {
    return origins.getOrDefault(file, Stage.path(file));
  }

  private static Work placed(
      HandedIn handedIn, HandedInCode found, List<Stage> stages, boolean hasTests) {
    List<String> notes = new ArrayList<>(found.troubles().stream().limit(3).toList());
    found.notes().stream().limit(3).forEach(notes::add);
    Course course = stages.get(0).course();
    Placing placing = new Placing(classesIn(stages, found, notes), stages);
    Map<String, String> origins = new HashMap<>();
    placing.placed().forEach((file, java) -> origins.put(file, java.origin()));
    notes.addAll(howPlaced(placing, found));

    Set<String> inSight = new HashSet<>();
    filesOf(stages).forEach(file -> inSight.addAll(Repackaging.inSightOf(course, file)));
    WorkElsewhere elsewhere = new WorkElsewhere(course, placing.placed(), inSight, origins, notes);
    placing
        .copies()
        .forEach(
            (file, copies) -> copies.spare().ifPresent(java -> elsewhere.takeFrom(java, file)));
    elsewhere.takeFromWorkbooks(found.workbooks());
    Sources sources = elsewhere.sources();
    if (found.java().isEmpty() && found.workbooks().isEmpty() && placing.copies().isEmpty()) {
      // Only where every file could be read are we sure that there is no code.
      boolean isSure = found.troubles().isEmpty() && handedIn.others().isEmpty();
      return refused(NoWorkFound.withoutJava(handedIn, found), isSure ? List.of() : stages);
    }
    Map<String, Doubt> doubts = new HashMap<>();
    placing
        .copies()
        .forEach((file, rivals) -> rivals.doubt().ifPresent(doubt -> doubts.put(file, doubt)));
    // What could not be read may have held the work that is missing.
    Optional<String> unread =
        found.troubles().stream().findFirst().or(() -> NoWorkFound.unopened(handedIn));
    filesOf(stages)
        .filter(file -> unread.isPresent() && !isEdited(course, sources.where(file::equals)))
        .forEach(file -> doubts.putIfAbsent(file, new Doubt(unread.orElseThrow(), List.of())));
    unread.filter(why -> !notes.contains(why)).ifPresent(notes::add);
    List<String> missing =
        filesOf(stages)
            .filter(file -> !placing.copies().containsKey(file) && found.workbooks().isEmpty())
            .map(file -> file.substring(file.lastIndexOf('/') + 1))
            .toList();
    if (!missing.isEmpty()) {
      notes.add("Not handed in: " + String.join(", ", missing) + ".");
    }
    if (!hasTests && placing.copies().isEmpty() && found.workbooks().isEmpty()) {
      notes.add("Found only " + some(found.java().stream().map(JavaFile::origin).toList()) + ".");
    } else if (!hasTests
        && doubts.isEmpty()
        && placing.placed().values().stream().allMatch(JavaFile::isStarter)
        && !isEdited(course, sources)) {
      notes.add(NoWorkFound.inStarters(course, handedIn));
    }
    return new Work(sources, origins, notes, doubts, false, elsewhere.otherCells());
  }

  /** Code in a text counts only for a class that has no file of its own with work in it. */
  private static List<JavaFile> classesIn(
      List<Stage> stages, HandedInCode found, List<String> notes) {
    List<JavaFile> classes =
        new ArrayList<>(Renaming.undone(stages, found.java(), List.of(), notes));
    Set<String> written = new HashSet<>();
    classes.stream().filter(JavaFile::isEdited).map(JavaFile::name).forEach(written::add);
    List<JavaFile> pasted =
        found.pasted().stream().filter(each -> !written.contains(each.name())).toList();
    classes.addAll(Renaming.undone(stages, pasted, written, notes));
    return classes;
  }

  private static List<String> howPlaced(Placing placing, HandedInCode found) {
    Set<String> notes = new LinkedHashSet<>();
    placing.copies().values().forEach(copies -> copies.note().ifPresent(notes::add));
    for (JavaFile java : placing.placed().values()) {
      String origin = Text.cut(java.origin(), 120);
      if (java.text().isBlank()) {
        notes.add(origin + " is empty.");
      } else if (java.isInStartersFolder()) {
        notes.add(
            "Graded from coach/starters/, where the work was done. It belongs in exercises/.");
      } else if (found.pasted().stream().anyMatch(each -> each.origin().equals(java.origin()))) {
        notes.add("The code was taken out of " + origin + ".");
      }
    }
    return List.copyOf(notes);
  }

  private static Work refused(String why, List<Stage> inDoubt) {
    Map<String, Doubt> doubts = new HashMap<>();
    filesOf(inDoubt).forEach(file -> doubts.put(file, new Doubt(why, List.of())));
    return new Work(new Sources(Map.of()), Map.of(), List.of(why), doubts, true);
  }

  private static Stream<String> filesOf(List<Stage> stages) {
    return stages.stream().map(Stage::file).distinct();
  }

  /** The first few of these names. */
  static String some(List<String> names) {
    return names.stream().limit(3).map(name -> Text.cut(name, 120)).collect(joining(", "))
        + (names.size() > 3 ? " and " + (names.size() - 3) + " more" : "");
  }
}
