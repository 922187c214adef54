package coach.proof;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Lesson;
import coach.course.Sources;
import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.screen.Message;
import coach.testing.Attempts;
import coach.tictactoe.Grid;
import coach.tictactoe.Grids;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every lesson and its hints must be. */
class LessonsTest {
  private static final Pattern TABLE =
      Pattern.compile("(?m)(?<!\\|\\n)(?:^ +\\|(?: *(?:\\S|null)? *\\|){3,}\\n){3,}");
  private static final Pattern SNIPPET =
      Pattern.compile("(?m)(?<=\\n\\n) {6}\\S.*\\n(?:\\n? {6}.*\\n)*");
  private static final Set<Grid> REACHABLE = Set.copyOf(Grids.reachable());

  static List<Stage> stages() {
    return COURSE.stages();
  }

  static List<Stage> withElectives() {
    return COURSE.withElectives();
  }

  static List<Stage> testing() {
    return COURSE.track("testing");
  }

  @Test
  void stagesAreNumberedFromOneWithNoGap() {
    assertThat(stages())
        .extracting(Stage::number)
        .isEqualTo(IntStream.rangeClosed(1, stages().size()).boxed().toList());
  }

  @Test
  void everyBoardCanAriseInPlay() {
    List<Grid> boards = withElectives().stream().flatMap(LessonsTest::boards).toList();
    assertThat(boards).hasSizeGreaterThan(100).filteredOn(grid -> !canArise(grid)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("stages")
  void onlyStageFourHasNullSquares(Stage stage) {
    assertThat(boards(stage).anyMatch(grid -> grid.cells().indexOf(Grid.NULL) >= 0))
        .isEqualTo(stage.id().equals("position-taken"));
  }

  @ParameterizedTest
  @MethodSource("withElectives")
  void itFitsTheScreen(Stage stage) {
    assertThat(Lesson.of(stage).task().lines()).hasSizeBetween(1, 5);
    assertThat(Lesson.of(stage).example().lines()).hasSizeBetween(2, stage.isProgram() ? 20 : 10);
    assertThat(Lesson.source(stage)).contains(stage.isTesting() ? "New in testing" : "New in Java");
    assertThat(stage.hints()).hasSize(3);
    assertThat((Lesson.source(stage) + String.join("\n", stage.hints())).lines())
        .allMatch(line -> line.length() <= Text.WIDTH);
    assertThat(Lesson.of(stage).task().startsWith("Question "))
        .isEqualTo(stage.track().equals("objects"));
  }

  @ParameterizedTest
  @MethodSource("stages")
  void everySnippetCompiles(Stage stage) {
    String prose = Lesson.source(stage).split("\n +Scenario", 2)[0];
    assertThat(SNIPPET.matcher(prose).results().map(MatchResult::group))
        .isNotEmpty()
        .allMatch(code -> compiles("void m() {\n" + code + "}") || compiles(code));
  }

  /** They have line numbers, since Gherkin would take a line that begins with @ for a tag. */
  @Test
  void theTestsInTheLessonsPass() {
    String tests =
        testing().stream()
            .flatMap(stage -> Lesson.source(stage).lines())
            .filter(line -> line.matches(" {6,7}\\d+  .*"))
            .map(line -> line.replaceFirst(" +\\d+", ""))
            .collect(Collectors.joining("\n"));
    assertThat(tests).contains("@BeforeEach", "@CsvSource");
    assertThat(
            Message.of(Trials.verdict(Attempts.adding("test-winner", tests), "test-winner")).text())
        .contains("pass on right code");
  }

  @ParameterizedTest
  @MethodSource("testing")
  void theReferenceCatchesTheBugsOnBoardsThatCanAriseInPlay(Stage stage) {
    String text = COURSE.testReference().text(stage.file()).orElseThrow();
    Stream<Grid> inJava =
        Pattern.compile("\"([XO.]{3,}(/[XO.]{3,})+)")
            .matcher(
                text.replaceAll("(?<=\\(\"...)\", \"(...)\", \"", "/$1/")
                    .replaceAll("/\\*\\*.*", ""))
            .results()
            .map(rows -> Grid.of(rows.group(1).split("/")));
    assertThat(Stream.concat(boardsIn(text), inJava)).allMatch(LessonsTest::canArise);
  }

  private static boolean compiles(String members) {
    return Build.trusted(
            COURSE,
            new Sources(
                Map.of("Snippet.java", "import java.util.*;\nclass Snippet {\n" + members + "\n}")),
            Engine.defaultRelease())
        .broken()
        .isEmpty();
  }

  private static Stream<Grid> boards(Stage stage) {
    return boardsIn(Lesson.source(stage));
  }

  private static Stream<Grid> boardsIn(String gherkin) {
    return TABLE
        .matcher(gherkin)
        .results()
        .map(
            table ->
                table
                    .group()
                    .lines()
                    .map(
                        row ->
                            Stream.of(row.strip().split("\\|")).skip(1).map(String::strip).toList())
                    .toList())
        .map(Grid::of);
  }

  /** Some move is undone at a time, of players who take turns in some order, back to no marks. */
  private static boolean canArise(Grid grid) {
    Grid plain = new Grid(grid.size(), grid.cells().replace(Grid.NULL, Grid.FREE));
    if (grid.size() == 3 && plain.cells().matches("[XO_]*")) {
      return REACHABLE.contains(plain);
    }
    Map<Character, Long> counts =
        plain
            .cells()
            .chars()
            .filter(mark -> mark != Grid.FREE)
            .mapToObj(mark -> (char) mark)
            .collect(Collectors.groupingBy(mark -> mark, Collectors.counting()));
    long most = counts.values().stream().max(Long::compare).orElse(0L);
    return counts.values().stream().allMatch(count -> count >= most - 1)
        && (!plain.isWon()
            || plain
                .indices()
                .anyMatch(
                    i ->
                        !plain.isFree(i)
                            && counts.get(plain.at(i)) == most
                            && !plain.with(i, Grid.FREE).isWon()));
  }
}
