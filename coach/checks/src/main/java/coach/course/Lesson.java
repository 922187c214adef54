package coach.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** What the screen shows of a feature file: its first paragraph, and its first scenario. */
public record Lesson(String task, String example) {
  public static Lesson of(Stage stage) {
    List<String> lines = source(stage).lines().toList();
    return new Lesson(
        block(
            lines.stream()
                .dropWhile(line -> !line.strip().startsWith("Feature:"))
                .skip(1)
                .takeWhile(line -> !line.strip().matches("(Scenario|Background)[ A-Za-z]*:.*"))),
        block(lines.stream().dropWhile(line -> !line.strip().startsWith("Scenario"))));
  }

  public static String source(Stage stage) {
    return stage.course().text(stage.lessonFile());
  }

  private static String block(Stream<String> lines) {
    return lines
        .dropWhile(String::isBlank)
        .takeWhile(line -> !line.isBlank())
        .collect(joining("\n"))
        .stripIndent();
  }
}
