package coach.project;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Assignment;
import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Lesson;
import coach.course.Stage;
import coach.engine.Engine;
import coach.engine.Verdicts;
import coach.proof.Trials;
import coach.result.Verdict;
import coach.tictactoe.project.Play;
import coach.tictactoe.project.Plays;
import coach.tictactoe.project.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The key game of an assignment. */
class GameVariantsTest {
  @TempDir Path folder;

  /** The smallest and the largest, and some by lot. */
  static Stream<String> games() {
    Random dice = new Random(1);
    return Stream.concat(
        Stream.of(
            "{rows: 3, columns: 3, in-a-row: 3, gravity: false}",
            "{rows: 3, columns: 10, in-a-row: 10}",
            "{rows: 10, columns: 10, in-a-row: 5, marks: \"#@\"}",
            "{in-a-row: 2}"),
        Stream.generate(
                () ->
                    "{rows: %d, columns: %d, in-a-row: 3, marks: RY, gravity: %b, line: %s}"
                        .formatted(
                            3 + dice.nextInt(4),
                            3 + dice.nextInt(4),
                            dice.nextBoolean(),
                            dice.nextBoolean() ? "wins" : "loses"))
            .limit(2));
  }

  @ParameterizedTest
  @MethodSource("games")
  void theReferenceFollowsTheGameAndTheUsualProgramDoesNot(String game) throws IOException {
    Assignment set = Programs.setting(game, folder);
    try (Engine engine = new Engine(set.course())) {
      assertThat(
              engine.check(set.course().reference(), set.stages(Choice.of("project"))).verdicts())
          .hasSizeGreaterThan(4)
          .allMatch(Verdict::passed);
      Verdicts usual = engine.verdictsOn(Trials.COURSE.reference());
      assertThat(usual.unexplained(set.course().find("204")).passed()).isFalse();
    }
  }

  @Test
  void programsFromTheVariantsLessonsPass() throws IOException {
    Assignment set = Programs.setting(Programs.VARIANT, folder);
    try (Engine engine = new Engine(set.course())) {
      for (String name : List.of("variant-simple", "variant-objects")) {
        assertThat(engine.check(Programs.named(name), set.stages(Choice.of("project"))).verdicts())
            .hasSize(7)
            .allMatch(Verdict::passed);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      {rows: 3, columns: 3}  # A line of 4 does not fit
      {rows: 11}             # from 3 to 10 rows
      {in-a-row: 1}          # at least 2
      {marks: XX}            # two different letters
      {marks: X.}            # two different letters
      {line: draws}          # is neither
      {colums: 5}            # columns
      """)
  void aGameThatCannotBeSetIsRefused(String game, String words) {
    assertThatThrownBy(() -> Programs.setting(game, folder))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {"{rows: 3} # project-diagonals", "{in-a-row: 2} # project-draw"})
  void anImpossibleStageIsNamedAndLeftOut(String game, String stage) throws IOException {
    Assignment set = Programs.setting(game, folder);
    assertThat(set.leftOut()).contains(stage);
    assertThat(set.stages(Choice.of("project")))
        .extracting(Stage::id)
        .hasSize(6)
        .doesNotContain(stage);
  }

  @Test
  void theLessonsAreThoseOfTheUsualGame() throws IOException {
    for (Stage stage : Programs.setting("{rows: 6}", folder).stages()) {
      assertThat(Lesson.source(stage)).isEqualTo(Lesson.source(Trials.COURSE.find(stage.id())));
    }
  }

  @Test
  void everyLineIsFinishedByBothPlayers() {
    Set<String> lines = new HashSet<>();
    for (Plays.Topic topic : List.of(Plays.Topic.STRAIGHT_LINES, Plays.Topic.DIAGONALS)) {
      for (Play play : Plays.about(topic, Rules.of(Trials.COURSE)).all()) {
        List<Integer> moves = play.moves();
        Set<Integer> own =
            IntStream.range(0, moves.size())
                .filter(i -> (moves.size() - i) % 2 == 1)
                .mapToObj(moves::get)
                .collect(toSet());
        for (int square : own) {
          for (int step : List.of(1, 6, 7, 8)) {
            boolean fits = step == 7 || (step == 6 ? square % 7 >= 3 : square % 7 <= 3);
            if (fits
                && own.containsAll(List.of(square + step, square + 2 * step, square + 3 * step))) {
              lines.add(play.verdict() + square + "+" + step);
            }
          }
        }
      }
    }
    assertThat(lines).hasSize(2 * 69);
  }

  @ParameterizedTest
  @CsvSource({
    "6, 7, 4, true",
    "3, 3, 3, false",
    "4, 4, 3, true",
    "5, 4, 3, false",
    "8, 8, 5, true",
    "10, 10, 5, false",
    "10, 10, 4, true"
  })
  void theLastMoveMakesADrawOrALine(int rows, int columns, int length, boolean hasGravity) {
    assertThat(
            Plays.about(Plays.Topic.DRAW, new Rules(rows, columns, length, "XO", hasGravity, true))
                .all())
        .allMatch(play -> play.moves().size() == rows * columns)
        .anyMatch(play -> play.verdict().equals("draw"))
        .anyMatch(play -> play.verdict().endsWith("wins"));
  }
}
