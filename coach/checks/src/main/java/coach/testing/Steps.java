package coach.testing;

import static java.util.stream.Collectors.toSet;

import coach.course.Lesson;
import coach.course.Stage;
import coach.course.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps that a learner's scenarios may use, as the stage and its track's lessons word them. */
final class Steps {
  private static final String KEYWORD = "(Given|When|Then|And|But) ";

  /** The stage's own steps are the likeliest to be meant. */
  private static final double HEAD_START = 1.25;

  private final Stage stage;

  /** For each shape of step, an example. */
  private final Map<String, String> examples = new LinkedHashMap<>();

  Steps(Stage stage) {
    this.stage = stage;
    Stream<String> inLessons =
        stage.course().track(stage.subject().track()).stream()
            .flatMap(
                each -> Lesson.source(each).lines().dropWhile(line -> !line.contains("Scenario")));
    Stream.concat(stage.data().values("step").stream(), inLessons.map(String::strip))
        .filter(line -> line.matches(KEYWORD + "[^<]*"))
        .map(line -> line.replaceFirst(KEYWORD, ""))
        .forEach(step -> examples.putIfAbsent(shape(step), step));
  }

  /** The nearest step, and the list of those that the stage needs. */
  String insteadOf(String unknown) {
    Set<String> typed = pairs(unknown);
    String nearest =
        Collections.max(examples.values(), Comparator.comparingDouble(it -> likeness(typed, it)));
    return "The nearest that it knows is:  "
        + nearest
        + (unknown.matches(".*<.+>.*")
            ? "\nA name in < > needs a column of that name, in the Examples of an outline."
            : "")
        + "\n\nThe steps for this stage, with any values in place of these:\n"
        + Text.prefix("  ", String.join("\n", stage.data().values("step")));
  }

  /** By the pairs of letters that they share, so that a word more or less matters little. */
  private double likeness(Set<String> typed, String step) {
    Set<String> known = pairs(step);
    double shared = known.stream().filter(typed::contains).count();
    boolean isOwn = stage.data().values("step").stream().anyMatch(it -> it.endsWith(" " + step));
    return (isOwn ? HEAD_START : 1) * shared / (known.size() + typed.size());
  }

  private static Set<String> pairs(String step) {
    String text = " " + shape(step).toLowerCase(Locale.ROOT) + " ";
    return IntStream.range(1, text.length())
        .mapToObj(i -> text.substring(i - 1, i + 1))
        .collect(toSet());
  }

  /** Whether a line is a step but for its first word. */
  boolean isMeantAsOne(String line) {
    String words = line.strip();
    return !words.startsWith("#")
        && examples.containsKey(shape(words.substring(words.indexOf(' ') + 1).strip()));
  }

  /** A step without its values. */
  private static String shape(String step) {
    return Text.cut(step, 200)
        .replaceAll("\".*\"", "\"\"")
        .replaceAll("-?\\d+|<\\w+>", "0")
        .replaceAll("\\b[A-Z]\\b", "X");
  }
}
