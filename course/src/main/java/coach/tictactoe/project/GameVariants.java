package coach.tictactoe.project;

import coach.course.BadInput;
import coach.course.Bundle;
import coach.course.Course;
import coach.course.Lesson;
import coach.course.Places;
import coach.course.Stage;
import coach.course.Variants;
import coach.course.YamlFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The key {@code game} of an assignment. The lessons and the reference follow it. */
public final class GameVariants implements Variants {
  private static final String REFERENCE = Places.REFERENCE + "tictactoe/project/Main.java";

  @Override
  public String key() {
    return "game";
  }

  @Override
  public Map<String, String> usual() {
    Map<String, String> usual = new LinkedHashMap<>();
    Stream.of("rows 6", "columns 7", "in-a-row 4", "marks XO", "gravity true", "line wins")
        .map(it -> it.split(" ", 2))
        .forEach(it -> usual.put(it[0], it[1]));
    return usual;
  }

  @Override
  public String read(String name, String typed) {
    String marks = typed.replaceAll("[ ,/]", "");
    return switch (name) {
      case "gravity" -> String.valueOf(YamlFile.yesOrNo(typed));
      case "line" ->
          must(
              typed.matches("(?i)wins?|loses?"),
              typed.toLowerCase(Locale.ROOT).startsWith("w") ? "wins" : "loses",
              "A line wins or loses, and \"" + typed + "\" is neither.");
      case "marks" ->
          must(
              marks.matches("(?i)([a-z#@*$%&+])(?!\\1)[a-z#@*$%&+]"),
              marks,
              "The marks are two different letters, as in marks: XO, or two of the signs # @ * $ % & + in quotes. A dot, a digit or | could not be told from the rest of a row.");
      case "in-a-row" ->
          must(
              YamlFile.whole(typed) >= 2,
              "" + YamlFile.whole(typed),
              "A line needs at least 2 in a row, or else the first move would end the game.");
      default ->
          must(
              YamlFile.whole(typed) >= 3 && YamlFile.whole(typed) <= 10,
              "" + YamlFile.whole(typed),
              "A board has from 3 to 10 " + name + ", and not " + typed + ".");
    };
  }

  private static String must(boolean isSound, String value, String otherwise) {
    if (!isSound) {
      throw new BadInput(otherwise);
    }
    return value;
  }

  @Override
  public Bundle changes(Course course, Map<String, String> settings) {
    Rules rules = Rules.of(settings);
    if (rules.length() > Math.max(rules.rows(), rules.columns())) {
      throw new BadInput(
          "A line of "
              + rules.length()
              + " does not fit on a board of "
              + rules.rows()
              + " rows and "
              + rules.columns()
              + " columns. Give a smaller in-a-row, or a larger board.");
    }
    Map<String, String> files = new HashMap<>();
    for (Stage stage : course.track("project")) {
      Optional<String> impossible = whyImpossible(stage, settings);
      topicOf(stage)
          .ifPresent(
              topic ->
                  files.put(
                      stage.lessonFile(),
                      new Lessons(rules).rewritten(Lesson.source(stage), topic, impossible)));
    }
    course
        .files()
        .text(REFERENCE)
        .ifPresent(
            usual -> {
              String text = usual;
              for (Map.Entry<String, Object> constant :
                  Map.<String, Object>of(
                          "ROWS",
                          rules.rows(),
                          "COLUMNS",
                          rules.columns(),
                          "IN_A_ROW",
                          rules.length(),
                          "MARKS",
                          '"' + rules.marks() + '"',
                          "GRAVITY",
                          rules.hasGravity(),
                          "LINE_WINS",
                          rules.lineWins())
                      .entrySet()) {
                text =
                    text.replaceFirst(
                        "(?<= " + constant.getKey() + " = )[^;]+",
                        Matcher.quoteReplacement(constant.getValue().toString()));
              }
              files.put(REFERENCE, text);
            });
    return Bundle.ofTexts(files);
  }

  /** Empty for a stage that an instructor has added to the track. */
  private static Optional<Plays.Topic> topicOf(Stage stage) {
    return Stream.of(Plays.Topic.values())
        .filter(
            it ->
                stage
                    .id()
                    .equals("project-" + it.name().toLowerCase(Locale.ROOT).replace('_', '-')))
        .findFirst();
  }

  @Override
  public Optional<String> whyImpossible(Stage stage, Map<String, String> settings) {
    Rules rules = Rules.of(settings);
    return topicOf(stage)
        .flatMap(
            topic ->
                Optional.ofNullable(
                    topic == Plays.Topic.DIAGONALS
                            && rules.length() > Math.min(rules.rows(), rules.columns())
                        ? "no diagonal of " + rules.length() + " fits on this board."
                        : topic == Plays.Topic.DRAW && rules.length() == 2
                            ? "every full board has two in a row, so a draw cannot arise."
                            : null));
  }
}
