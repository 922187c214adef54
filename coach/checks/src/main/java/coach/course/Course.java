package coach.course;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All the stages. Their order is that of the numbers in the feature files' names. */
public final class Course {
  /** Stages from this number on count only when they are chosen. Instructors' own begin at 37. */
  private static final int FIRST_ELECTIVE = 101;

  private static final List<Stage> STAGES = read();
  private static final List<Stage> USUAL =
      STAGES.stream().filter(stage -> stage.number() < FIRST_ELECTIVE).toList();

  private static final Map<String, Optional<Stage>> OWNERS = new ConcurrentHashMap<>();

  private Course() {}

  private static List<Stage> read() {
    Pattern name = Pattern.compile("(\\w+)/(\\d+)-([\\w-]+)\\.feature");
    return Resources.list("course/features").stream()
        .map(name::matcher)
        .filter(Matcher::matches)
        .map(file -> Stage.read(Integer.parseInt(file.group(2)), file.group(3), file.group(1)))
        .sorted(Comparator.comparingInt(Stage::number))
        .toList();
  }

  /** The course, when no stages are chosen. */
  public static List<Stage> stages() {
    return USUAL;
  }

  /** The same, and then the electives. */
  public static List<Stage> withElectives() {
    return STAGES;
  }

  public static List<String> tracks() {
    return STAGES.stream().map(Stage::track).distinct().toList();
  }

  public static List<Stage> track(String name) {
    return STAGES.stream().filter(stage -> stage.track().equals(name)).toList();
  }

  /** A track's JShell commands: the script of its name, or else that of the track before it. */
  public static String script(String folder, String track) {
    return tracks().subList(0, tracks().indexOf(track) + 1).stream()
        .map(name -> folder + "/" + name + ".jsh")
        .filter(name -> Resources.bytes(name).isPresent())
        .reduce((first, last) -> last)
        .map(Resources::text)
        .orElseThrow();
  }

  /** The stage that owns a member of this name in this class, if any does. */
  public static Optional<Stage> owner(String className, String member) {
    return OWNERS.computeIfAbsent(
        className + "." + member,
        unused ->
            STAGES.stream()
                .filter(stage -> stage.className().equals(className))
                .filter(
                    stage ->
                        stage.members().stream().anyMatch(owned -> owned.name().equals(member)))
                .findFirst());
  }

  /** Takes a number, an id, or a name typed from habit: valid_move? or isValidMove. */
  public static Stage find(String typed) {
    for (Stage stage : STAGES) {
      if (stage.id().equals(typed)) {
        return stage;
      }
    }
    if (typed.strip().matches("\\d+")) {
      return STAGES.stream()
          .filter(stage -> typed.strip().matches("0*" + stage.number()))
          .findFirst()
          .orElseThrow(
              () -> new BadInput("There is no stage " + typed + ": they go " + numbers() + "."));
    }
    Map<String, Stage> names = new LinkedHashMap<>();
    STAGES.forEach(stage -> names.put(bare(stage.id()), stage));
    STAGES.forEach(stage -> stage.members().forEach(m -> names.putIfAbsent(bare(m.name()), stage)));
    Stage nearest = requireNonNull(names.get(Spelling.nearest(bare(typed), names.keySet())));
    if (!names.containsKey(bare(typed))) {
      boolean isClose =
          names.keySet().stream()
              .anyMatch(
                  name ->
                      name.contains(bare(typed))
                          || Spelling.distance(bare(typed), name) * 2 <= name.length());
      throw new BadInput(
          "There is no stage \""
              + typed
              + "\". "
              + (isClose
                  ? "Did you mean " + nearest.id() + "?"
                  : "The folder features/ has a file for each."));
    }
    return nearest;
  }

  private static String numbers() {
    int last = STAGES.get(STAGES.size() - 1).number();
    return "from 1 to "
        + USUAL.size()
        + (last < FIRST_ELECTIVE ? "" : ", and from " + FIRST_ELECTIVE + " to " + last);
  }

  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
  }
}
