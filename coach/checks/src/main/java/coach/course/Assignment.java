package coach.course;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an instructor has set. Every part may be left out.
 *
 * @param course the variant of it that is set, if one is
 * @param asked how the stages were chosen, as that was typed
 * @param stages empty if it does not choose any
 * @param points a stage that is not here is worth one
 * @param release the level of Java to compile at
 */
public record Assignment(
    Course course,
    String name,
    String asked,
    List<Stage> stages,
    Map<Stage, BigDecimal> points,
    @Nullable BigDecimal outOf,
    @Nullable ZonedDateTime due,
    @Nullable Late late,
    @Nullable Integer release,
    boolean strict) {
  /** Its name at the top of a workspace. */
  public static final String FILE = "assignment.yml";

  public static Assignment none(Course course) {
    return new Assignment(course, "", "", List.of(), Map.of(), null, null, null, null, false);
  }

  /**
   * What lateness costs.
   *
   * @param percent of the maximum, for each day begun
   * @param days after which no work is taken, if there is such a limit
   */
  public record Late(BigDecimal percent, @Nullable Integer days) {}

  /**
   * Reads a file of YAML.
   *
   * @throws BadInput with the line, if it is not an assignment
   */
  public static Assignment read(Course course, Path file) {
    return new AssignmentFile(course, file, true).assignment();
  }

  /** That of the workspace in this folder, or none. A doubtful deadline is left out. */
  public static Assignment in(Course course, Path workspace) {
    Path file = workspace.resolve(FILE);
    return Files.isRegularFile(file)
        ? new AssignmentFile(course, file, false).assignment()
        : none(course);
  }

  /** Writes the lessons that it has changed where the screen will say that they are. */
  public void offerLessons(Path workspace) {
    try {
      course.files().where(name -> name.startsWith(Variants.LESSONS)).writeTo(workspace);
    } catch (IOException readOnly) {
      // The screen still has each task and example.
    }
  }

  /** What the user chose; or else what is set; or else the course. None of them is impossible. */
  public List<Stage> stages(Choice choice) {
    List<Stage> chosen = choice.isEmpty() && !stages.isEmpty() ? stages : choice.stages(course);
    List<Stage> possible =
        chosen.stream().filter(stage -> Variants.whyImpossible(stage).isEmpty()).toList();
    if (possible.isEmpty()) {
      throw new BadInput(leftOut(chosen));
    }
    return possible;
  }

  /** A sentence for each stage that its variant makes impossible; or "". */
  public String leftOut() {
    return leftOut(course.withElectives());
  }

  private String leftOut(List<Stage> some) {
    return some.stream()
        .flatMap(
            stage ->
                Variants.whyImpossible(stage)
                    .map(
                        why ->
                            "Stage "
                                + stage.number()
                                + " ("
                                + stage.id()
                                + ") is left out, and counts for nobody: "
                                + why)
                    .stream())
        .collect(joining("\n"));
  }

  /** The same, with points for no stages but these. */
  public Assignment pricing(List<Stage> some) {
    Map<Stage, BigDecimal> kept = new HashMap<>(points);
    kept.keySet().retainAll(some);
    return new Assignment(course, name, asked, stages, kept, outOf, due, late, release, strict);
  }

  /** The same, as it was once typed, and with the stages of these ids if any are given. */
  public Assignment meaning(String typed, List<String> ids) {
    List<Stage> meant =
        ids.isEmpty()
            ? stages
            : course.withElectives().stream().filter(stage -> ids.contains(stage.id())).toList();
    return new Assignment(course, name, typed, meant, points, outOf, due, late, release, strict);
  }

  public int releaseOr(int usual) {
    return release == null ? usual : release;
  }

  /** The zone of a time that names none. */
  public ZoneId zone() {
    return due == null ? ZoneId.systemDefault() : due.getZone();
  }

  /** For the student's screen: what is set and when it is due. It is "" if nothing is. */
  public String summary() {
    String set =
        (stages.size() == 1 ? "stage " : "stages ") + Choice.listing(stages(Choice.of("")));
    String what =
        Stream.of(stages.isEmpty() ? "" : set, due == null ? "" : "due " + Times.inWords(due))
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return what.isEmpty() ? name : (name.isEmpty() ? "Your assignment" : name) + ": " + what;
  }

  /** For the last screen. It is "" unless these stages, which pass, are all that was set. */
  public String done(List<Stage> passing) {
    if (summary().isEmpty() || !passing.containsAll(stages(Choice.of("")))) {
      return "";
    }
    return (name.isEmpty() ? "Your assignment" : name)
        + " is done."
        + (due == null ? "" : " It is due " + Times.inWords(due) + ".");
  }

  /** As a file that {@link #read} takes. */
  public String yaml() {
    List<String> lines = new ArrayList<>();
    lines.add("name: '" + name.replace("'", "''") + "'");
    lines.add("stages: " + Choice.listing(stages));
    lines.add(
        points.entrySet().stream()
            .map(worth -> worth.getKey().id() + ": " + worth.getValue().toPlainString())
            .sorted()
            .collect(joining(", ", "points: {", "}")));
    lines.add("out-of: " + (outOf == null ? "" : outOf.toPlainString()));
    lines.add("due: " + (due == null ? "" : due.toLocalDateTime() + " " + due.getZone()));
    if (late != null) {
      String days = late.days() == null ? "" : ", days: " + late.days();
      lines.add("late: {percent-a-day: " + late.percent().toPlainString() + days + "}");
    }
    lines.add("release: " + (release == null ? "" : release));
    lines.add("strict: " + strict);
    Variants.inForce(course)
        .ifPresent(
            it ->
                lines.add(
                    it.settingsOf(course).entrySet().stream()
                        .map(
                            setting ->
                                setting.getKey()
                                    + ": '"
                                    + setting.getValue().replace("'", "''")
                                    + "'")
                        .collect(joining(", ", it.key() + ": {", "}"))));
    return lines.stream().filter(line -> !line.endsWith(": ")).collect(joining("\n", "", "\n"));
  }
}
