package coach.course;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A course, ready to judge with: its stages, its sources, and the code that it plugs in. The order
 * of the stages is that of the numbers in the lessons' names.
 */
public final class Course {
  /** A lesson's path: its track, its number and its id. */
  public static final Pattern LESSON =
      Pattern.compile(
          "features/([a-z][a-z0-9-]*)/(\\d{1,4})-([a-z][a-z0-9]*(?:-[a-z0-9]+)*)\\.feature");

  /** A line of the reference that is only for the starter: its indent, and its text. */
  public static final Pattern STARTER_LINE = Pattern.compile("(?m)^(\\h*)// ?> ?(.*)\n");

  /** Stages from this number on count only when they are chosen. */
  public static final int FIRST_ELECTIVE = 101;

  private final Bundle files;
  private final DataFile about;
  private final List<Stage> stages;
  private final List<Stage> withMembers;
  private final Sources starters;
  private final Sources reference;
  private final Map<Object, Object> kept = new ConcurrentHashMap<>();
  private final Map<String, Stage> owners = new HashMap<>();

  /** Takes the files of its folder, with those that were made from them. */
  public Course(Bundle files) {
    this.files = files;
    about = DataFile.parse(text(Places.ABOUT));
    starters = files.under(Places.STARTERS).sources();
    reference = withoutStarterLines(files.under(Places.REFERENCE).sources());
    stages =
        files.files().keySet().stream()
            .filter(name -> name.startsWith(Places.LESSONS))
            .map(LESSON::matcher)
            .filter(Matcher::matches)
            .map(lesson -> Stage.read(this, lesson))
            .sorted(Comparator.comparingInt(Stage::number))
            .toList();
    withMembers = stages.stream().filter(stage -> !stage.members().isEmpty()).toList();
    withMembers.forEach(
        stage ->
            stage
                .members()
                .forEach(
                    member -> owners.putIfAbsent(stage.className() + "." + member.name(), stage)));
  }

  private static Sources withoutStarterLines(Sources written) {
    Map<String, String> texts = new HashMap<>(written.files());
    texts.replaceAll(
        (file, text) ->
            text.contains("// >") || text.contains("//>")
                ? STARTER_LINE.matcher(text).replaceAll("")
                : text);
    return new Sources(texts);
  }

  public Bundle files() {
    return files;
  }

  /** One of its files, or "". */
  public String text(String file) {
    return files.text(file).orElse("");
  }

  /** What course.yml says. */
  public DataFile about() {
    return about;
  }

  public String name() {
    return about.value("name").orElseThrow();
  }

  public String packageName() {
    return about.value("package").orElseThrow();
  }

  /** The course, when no stages are chosen. */
  public List<Stage> stages() {
    return stages.stream().filter(stage -> stage.number() < FIRST_ELECTIVE).toList();
  }

  /** The same, and then the electives. */
  public List<Stage> withElectives() {
    return stages;
  }

  /** Those in which the learner fills in members of a class, and not a whole file or program. */
  public List<Stage> withMembers() {
    return withMembers;
  }

  /** Those that have members in this file. */
  public List<Stage> stagesIn(String file) {
    return withMembers.stream().filter(stage -> stage.file().equals(file)).toList();
  }

  public List<String> tracks() {
    return stages.stream().map(Stage::track).distinct().toList();
  }

  public List<Stage> track(String name) {
    return stages.stream().filter(stage -> stage.track().equals(name)).toList();
  }

  /** The stage that owns a member of this name in this class, if any does. */
  public Optional<Stage> owner(String className, String member) {
    return Optional.ofNullable(owners.get(className + "." + member));
  }

  /** Whether this file is part of a program that the learner writes from nothing. */
  public boolean isInAProgram(String file) {
    return stages.stream().anyMatch(stage -> stage.isProgram() && stage.holds(file));
  }

  /** Takes a number, an id, or a name typed from habit, such as that of a method. */
  public Stage find(String typed) {
    return stages.stream()
        .filter(stage -> stage.id().equals(typed))
        .findFirst()
        .orElseGet(() -> new StageNames(this).find(typed));
  }

  /** A track's JShell commands: the script of its name, or else that of the track before it. */
  public String script(String folder, String track) {
    return tracks().subList(0, tracks().indexOf(track) + 1).stream()
        .flatMap(name -> files.text(folder + "/" + name + ".jsh").stream())
        .reduce("", (first, last) -> last);
  }

  public Sources starters() {
    return starters;
  }

  /** Empty in a handout. */
  public Sources reference() {
    return reference;
  }

  /** A second way to write some stages, or all, or none. */
  public Sources second() {
    return files.under(Places.SECOND).sources();
  }

  public boolean hasAnswers() {
    return !reference.files().isEmpty();
  }

  /** The files of the stages in which the learner writes tests. */
  public Sources testStarters() {
    return keep("test starters", Sources.class, () -> tests(Places.TESTING + "starters/"));
  }

  public Sources testReference() {
    return tests("solutions/src/test/");
  }

  private Sources tests(String folder) {
    Map<String, String> texts = new HashMap<>();
    stages.stream()
        .filter(Stage::isTesting)
        .forEach(
            stage ->
                files
                    .text(folder + stage.file().replace(Stage.TEST_ROOT, ""))
                    .ifPresent(text -> texts.put(stage.file(), text)));
    return new Sources(texts);
  }

  /** The files in which no stage has a member. They are always ours. */
  public Sources given() {
    return keep("given", Sources.class, () -> starters.where(file -> stagesIn(file).isEmpty()));
  }

  /**
   * What is judged of a learner's files: a missing one is its starter, and the given ones are ours.
   */
  public Sources completed(Sources sources) {
    Sources all = starters.with(sources);
    for (GivenFile given : GivenFile.all(this)) {
      all = all.with(given.file(), given.inPlaceOf(all.text(given.file()).orElseThrow()));
    }
    return all;
  }

  /** An object of each class that course.yml names, and that has this type. */
  public <T> List<T> plugins(Class<T> type) {
    List<?> made =
        keep(
            type,
            List.class,
            () ->
                about.values("plugins").stream()
                    .flatMap(name -> plugin(name, type).stream())
                    .toList());
    return made.stream().map(type::cast).toList();
  }

  private static Optional<Object> plugin(String name, Class<?> type) {
    try {
      Class<?> named = Class.forName(name, false, Course.class.getClassLoader());
      return type.isAssignableFrom(named)
          ? Optional.of(named.getConstructor().newInstance())
          : Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new BadInput(
          Places.SETTINGS
              + " names the plugin "
              + name
              + ", but course/src has no such public class with a constructor that takes nothing.");
    }
  }

  /** For something that is slow to make from this course, and should last as long as it does. */
  public <T> T keep(Object key, Class<T> type, Supplier<T> make) {
    // Not computeIfAbsent, since making one thing may need another.
    if (!kept.containsKey(key)) {
      kept.putIfAbsent(key, make.get());
    }
    return type.cast(requireNonNull(kept.get(key)));
  }
}
