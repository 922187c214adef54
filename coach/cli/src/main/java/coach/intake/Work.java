package coach.intake;

import static java.util.stream.Collectors.joining;

import coach.course.BadInput;
import coach.course.Stage;
import coach.course.Text;
import coach.source.Sources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    try {
      Unpacking found = new Unpacking(uploads);
      return found.java().isEmpty() ? refused(whyNoJava(found), stages) : placed(found, stages);
    } catch (BadInput overTheLimit) {
      return refused(String.valueOf(overTheLimit.getMessage()), stages);
    }
  }

  public String origin(String file) {
    return origins.getOrDefault(file, Stage.SOURCE_ROOT + file);
  }

  private static Work placed(Unpacking found, List<Stage> stages) {
    Placing placing = new Placing(found.java(), stages);
    List<String> notes = new ArrayList<>(found.troubles().stream().limit(3).toList());
    Map<String, String> setAside = new HashMap<>();
    placing
        .copies()
        .forEach(
            (file, copies) -> {
              copies.note().ifPresent(notes::add);
              copies
                  .note()
                  .filter(why -> !copies.isClear())
                  .ifPresent(why -> setAside.put(file, why));
            });
    List<String> missing =
        filesOf(stages)
            .filter(file -> !placing.copies().containsKey(file))
            .map(file -> file.substring(file.lastIndexOf('/') + 1))
            .toList();
    if (!missing.isEmpty()) {
      notes.add("Not handed in: " + String.join(", ", missing) + ".");
    }
    Collection<JavaFile> graded = placing.placed().values();
    graded.stream()
        .filter(java -> java.text().isBlank())
        .forEach(java -> notes.add(Text.cut(java.origin(), 120) + " is empty."));
    if (placing.copies().isEmpty()) {
      notes.add("Found only " + some(found.java().stream().map(JavaFile::origin).toList()) + ".");
    } else if (setAside.isEmpty() && graded.stream().allMatch(JavaFile::isStarter)) {
      notes.add("What was handed in is the untouched starter.");
    }
    Map<String, String> origins = new HashMap<>();
    placing.placed().forEach((file, java) -> origins.put(file, java.origin()));
    return new Work(new Mending(placing.placed()).sources(), origins, notes, setAside, false);
  }

  private static Work refused(String why, List<Stage> stages) {
    Map<String, String> setAside = new HashMap<>();
    filesOf(stages).forEach(file -> setAside.put(file, why));
    return new Work(new Sources(Map.of()), Map.of(), List.of(why), setAside, true);
  }

  private static String whyNoJava(Unpacking found) {
    List<String> others = found.others();
    if (!found.troubles().isEmpty()) {
      return found.troubles().get(0);
    } else if (others.isEmpty()) {
      return "The submission holds no .java file of the student's.";
    }
    String advice = "";
    if (others.stream().anyMatch(name -> name.matches("(?is).*\\.(rar|7z|tar|tgz|gz|xz|bz2)"))) {
      advice = ", and the only kind of archive that is opened is a .zip";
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
