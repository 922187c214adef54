package coach.course;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;

/** Reads an assignment. */
final class AssignmentFile {
  private static final List<String> KEYS =
      List.of("name", "stages", "tracks", "points", "out-of", "due", "late", "release", "strict");
  private static final List<String> LATE_KEYS = List.of("percent-a-day", "days");

  private final Path file;
  private final YamlFile yaml;
  private final boolean setsMarks;
  private Course course;

  /** Only marks depend on the deadline, so only for them is a doubtful one refused. */
  AssignmentFile(Course course, Path file, boolean setsMarks) {
    this.course = course;
    this.file = file;
    this.yaml = new YamlFile(file, "an assignment");
    this.setsMarks = setsMarks;
  }

  Assignment assignment() {
    List<Variants> variants = course.plugins(Variants.class);
    Map<String, Node> keys =
        yaml.keys(
            yaml.top(),
            Stream.concat(KEYS.stream(), variants.stream().map(Variants::key)).toList(),
            "Write a key on each line, as in stages: 1-4.");
    if (setsMarks && yaml.text().isBlank()) {
      throw new BadInput(file + " is empty. Write a key on each line, as in stages: 1-4.");
    }
    variants.forEach(each -> vary(each, keys.get(each.key())));
    List<Stage> tracks = stages(keys.get("tracks"));
    List<Stage> stages = stages(keys.get("stages"));
    if (!tracks.isEmpty() && !stages.isEmpty()) {
      throw yaml.wrong(
          keys.get("tracks"),
          "Give tracks and stages in one list, as in stages: "
              + tracks.get(0).track()
              + ", "
              + Choice.listing(stages)
              + ".");
    }
    ZonedDateTime due = yaml.value(keys.get("due"), this::due);
    Assignment.Late late = late(keys.get("late"));
    if (setsMarks && late != null && due == null) {
      throw yaml.wrong(
          keys.get("late"),
          "Nothing can be late without a deadline. Add one, as in due: 2026-03-02 23:59 Europe/Berlin.");
    }
    return new Assignment(
        course,
        requireNonNullElse(
            yaml.value(keys.get("name"), name -> Text.safe(name.replace('\n', ' '))), ""),
        String.join(
            ", ",
            yaml.values(
                keys.get(stages.isEmpty() ? "tracks" : "stages"), text -> Choice.of(text).typed())),
        stages.isEmpty() ? tracks : stages,
        points(keys.get("points")),
        yaml.value(keys.get("out-of"), text -> Points.outOf("out-of", text)),
        due,
        due == null ? null : late,
        yaml.value(keys.get("release"), YamlFile::whole),
        requireNonNullElse(yaml.value(keys.get("strict"), YamlFile::yesOrNo), false));
  }

  private void vary(Variants variants, @Nullable Node node) {
    Map<String, String> settings = new LinkedHashMap<>(variants.usual());
    String example =
        settings.entrySet().stream()
            .limit(2)
            .map(it -> it.getKey() + ": " + it.getValue())
            .collect(joining(", "));
    Map<String, Node> keys =
        yaml.keys(
            node,
            List.copyOf(settings.keySet()),
            "Write it as in " + variants.key() + ": {" + example + "}.");
    settings.replaceAll(
        (name, usual) ->
            requireNonNullElse(
                yaml.value(keys.get(name), typed -> variants.read(name, typed)), usual));
    try {
      course = keys.isEmpty() ? course : variants.applied(course, settings);
    } catch (BadInput e) {
      throw yaml.wrong(node, String.valueOf(e.getMessage()));
    }
  }

  private @Nullable ZonedDateTime due(String typed) {
    ZoneId zone = ZoneId.systemDefault();
    return setsMarks ? Times.read(typed, zone) : Times.parse(typed, zone).orElse(null);
  }

  private List<Stage> stages(@Nullable Node node) {
    Set<Stage> all = new HashSet<>();
    yaml.values(node, text -> Choice.of(text).stages(course)).forEach(all::addAll);
    return course.withElectives().stream().filter(all::contains).toList();
  }

  private Map<Stage, BigDecimal> points(@Nullable Node node) {
    String advice = "Write points as in points: {1: 3, 2: 1.5}, with each stage's number or id.";
    Map<Stage, BigDecimal> points = new HashMap<>();
    for (NodeTuple pair : yaml.pairs(node, advice)) {
      BigDecimal worth = yaml.value(pair.getValueNode(), Points::read);
      if (worth == null) {
        throw yaml.wrong(pair.getKeyNode(), advice);
      }
      for (Stage stage : stages(pair.getKeyNode())) {
        if (points.put(stage, worth) != null) {
          throw yaml.wrong(
              pair.getKeyNode(), "There are points for " + stage.mention() + " already.");
        }
      }
    }
    return points;
  }

  private Assignment.@Nullable Late late(@Nullable Node node) {
    Map<String, Node> keys =
        yaml.keys(node, LATE_KEYS, "Write it as in late: {percent-a-day: 10, days: 3}.");
    BigDecimal percent = yaml.value(keys.get("percent-a-day"), AssignmentFile::percent);
    return keys.isEmpty()
        ? null
        : new Assignment.Late(
            requireNonNullElse(percent, BigDecimal.ZERO),
            yaml.value(keys.get("days"), YamlFile::whole));
  }

  private static BigDecimal percent(String text) {
    return Points.parse(text.replaceFirst(" ?%$", ""))
        .filter(number -> number.compareTo(BigDecimal.valueOf(100)) <= 0)
        .orElseThrow(() -> new BadInput("\"" + text + "\" is not a percentage from 0 to 100."));
  }
}
