package coach.intake;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Course;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Sources;
import coach.testing.TestFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What one student wrote, ready for the engine.
 *
 * @param origins where each file was in the submission
 * @param notes what a person should know about how it was read
 * @param setAside why, for each file that was handed in but cannot be graded
 * @param isRefused whether nothing at all could be read, for the reason in the notes
 */
public record Work(
    Sources sources,
    Map<String, String> origins,
    List<String> notes,
    Map<String, String> setAside,
    boolean isRefused) {

  /** A learner's own workspace, where everything is in its place. */
  public static Work of(Sources sources) {
    return new Work(sources, Map.of(), List.of(), Map.of(), false);
  }

  /** Never fails: whatever is wrong with a submission is in its notes. */
  public static Work read(List<Upload> uploads, List<Stage> stages) {
    List<Stage> game = stages.stream().filter(stage -> !stage.isTesting()).toList();
    List<Stage> testing = stages.stream().filter(Stage::isTesting).toList();
    if (testing.isEmpty()) {
      return readGame(uploads, game, false);
    }
    Work tests;
    try {
      tests = HandedInTests.in(uploads, testing);
    } catch (BadInput overTheLimit) {
      tests = refused(String.valueOf(overTheLimit.getMessage()), testing);
    }
    return game.isEmpty() ? tests : readGame(uploads, game, isEdited(tests.sources)).and(tests);
  }

  private Work and(Work other) {
    Map<String, String> allOrigins = new HashMap<>(origins);
    allOrigins.putAll(other.origins);
    Map<String, String> allSetAside = new HashMap<>(setAside);
    allSetAside.putAll(other.setAside);
    return new Work(
        sources.with(other.sources),
        allOrigins,
        Stream.concat(notes.stream(), other.notes.stream()).distinct().toList(),
        allSetAside,
        isRefused && other.origins.isEmpty());
  }

  private static Work readGame(List<Upload> uploads, List<Stage> stages, boolean hasTests) {
    try {
      Contents found = new Contents(uploads);
      // Javac reads members, and its index of the JDK serves one thread at a time.
      synchronized (Work.class) {
        return placed(found, uploads, stages, hasTests);
      }
    } catch (BadInput overTheLimit) {
      return refused(String.valueOf(overTheLimit.getMessage()), stages);
    }
  }

  /** Whether an attempt holds code of the student's for any stage. A bare starter is not that. */
  public static boolean holdsCode(List<Upload> uploads) {
    Work work = read(uploads, Course.withElectives());
    return isEdited(work.sources) || (!work.isRefused && !work.setAside.isEmpty());
  }

  private static boolean isEdited(Sources sources) {
    return sources.game().files().entrySet().stream()
            .anyMatch(file -> JavaFile.of(file.getKey(), 0, file.getValue()).isEdited())
        || Course.withElectives().stream()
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
      Contents found, List<Upload> uploads, List<Stage> stages, boolean hasTests) {
    List<String> notes = new ArrayList<>(found.troubles().stream().limit(3).toList());
    found.notes().stream().limit(3).forEach(notes::add);
    Placing placing = new Placing(classesIn(found, notes), stages);
    Map<String, String> origins = new HashMap<>();
    placing.placed().forEach((file, java) -> origins.put(file, java.origin()));
    notes.addAll(howPlaced(placing, found));

    Set<String> inSight = new HashSet<>();
    filesOf(stages).forEach(file -> inSight.addAll(Repackaging.inSightOf(file)));
    WorkElsewhere elsewhere =
        new WorkElsewhere(new Repackaging(placing.placed()).sources(), inSight, origins, notes);
    placing
        .copies()
        .forEach(
            (file, copies) -> copies.spare().ifPresent(java -> elsewhere.takeFrom(java, file)));
    elsewhere.takeFromWorkbooks(found.workbooks());
    Sources sources = elsewhere.sources();
    if (found.java().isEmpty() && found.workbooks().isEmpty() && placing.copies().isEmpty()) {
      return refused(whyNoJava(found), stages);
    }

    Map<String, String> setAside = new HashMap<>();
    placing
        .copies()
        .forEach(
            (file, copies) ->
                copies
                    .note()
                    .filter(why -> sources.text(file).isEmpty())
                    .ifPresent(why -> setAside.put(file, why)));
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
        && setAside.isEmpty()
        && placing.placed().values().stream().allMatch(JavaFile::isStarter)
        && !isEdited(sources)) {
      notes.add(whyNoWork(EditedFiles.in(uploads)));
    }
    return new Work(sources, origins, notes, setAside, false);
  }

  /** Code in a text counts only for a class that has no file of its own with work in it. */
  private static List<JavaFile> classesIn(Contents found, List<String> notes) {
    List<JavaFile> classes = new ArrayList<>(Renaming.undone(found.java(), List.of(), notes));
    Set<String> written = new HashSet<>();
    classes.stream().filter(JavaFile::isEdited).map(JavaFile::name).forEach(written::add);
    List<JavaFile> pasted =
        found.pasted().stream().filter(each -> !written.contains(each.name())).toList();
    classes.addAll(Renaming.undone(pasted, written, notes));
    return classes;
  }

  private static List<String> howPlaced(Placing placing, Contents found) {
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

  private static String whyNoWork(List<String> edited) {
    return edited.isEmpty()
        ? "What was handed in is the untouched starter."
        : "No code was found for these stages. Not graded, but new or different from this version of the course: "
            + some(edited)
            + ".";
  }

  private static Work refused(String why, List<Stage> stages) {
    Map<String, String> setAside = new HashMap<>();
    filesOf(stages).forEach(file -> setAside.put(file, why));
    return new Work(new Sources(Map.of()), Map.of(), List.of(why), setAside, true);
  }

  private static String whyNoJava(Contents found) {
    List<String> others = found.others();
    if (!found.troubles().isEmpty()) {
      return found.troubles().get(0);
    } else if (others.isEmpty()) {
      return "The submission holds no .java file of the student's.";
    }
    String advice = "";
    if (others.stream().anyMatch(name -> name.matches("(?is).*\\.(rar|zst|zipx)"))) {
      advice = ", and that kind of archive is not opened: hand in a .zip";
    } else if (others.stream().anyMatch(name -> name.matches("(?is).*\\.(class|jar)"))) {
      advice = ", and compiled classes cannot be graded";
    }
    return "There is no .java file, only " + some(others) + advice + ".";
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
