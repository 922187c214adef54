package coach.build;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.beginner;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.verdict;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.DataFile;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.result.Failure;
import coach.screen.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The common compile errors are put in plain words. */
class CompileErrorTest {
  private static Failure failureOf(Sources sources, String stage) {
    return Build.trusted(COURSE, sources.where(BASICS::equals), Engine.defaultRelease())
        .against(COURSE.find(stage))
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
      return 0                                               # A semicolon is missing
      return Math.abs(0;                                     # A closing parenthesis is missing
      if (true) { return 0;                                  # A closing brace } is missing
      return 0; }                                            # closing brace } is one too many
      if (board.length > 0) { return 0; }                    # without a return
      for (int i = 0; i < 9; i++) { int n = 1; } return n;   # n is declared at line 90, inside a loop or a pair of braces
      return number;                                         # number is declared at line 46, in another method
      int count = 0; return cuont;                           # Did you mean count?
      return isPositiontaken(board, 0) ? 1 : 0;              # Did you mean isPositionTaken?
      string s = ""; return 0;                               # Did you mean String?
      int n = 0; if (n = 1) { n++; } return n;               # A single = stores a value
      if (board[0] = "X") { return 1; } return 0;            # A single = stores a value
      String s = 'X'; return 0;                              # Single quotes make a char
      return board[0] == 'X' ? 1 : 0;                        # Single quotes make a char
      return board.length();                                 # An array's length is written .length
      return board[0].length;                                # A String has .length()
      return board[0];                                       # has the type String, but the type int is needed
      return 0.5;                                            # has the type double, but the type int is needed
      return Arrays.asList(board).size();                    # import java.util.Arrays;
      return 1; throw new UnsupportedOperationException();   # If it is the starter's TODO line, delete it
      int n; return n;                                       # before n has a value
      return "X.length();                                    # no closing one
      return Math.abs 0);                                    # more ) than (
      if ((true) return 1; return 0;                         # closing parenthesis is missing
      System.out.println(Hello there"); return 0;            # odd number of double quotes
      return 0;;                                             # second semicolon
      """)
  void saysWhatIsWrong(String body, String words) {
    assertThat(failureOf(body("turn-count", body), "turn-count").cause().toString())
        .contains(words);
  }

  static Stream<String> catalogue() throws IOException {
    return Stream.of(
            Files.readString(Path.of("../../course/catalogue/compile-errors.txt"))
                .split("\\r?\\n\\r?\\n"))
        .skip(1);
  }

  @ParameterizedTest
  @MethodSource("catalogue")
  void namesTheSlipAndPointsAtIt(String entry) {
    DataFile slip = DataFile.parse(entry);
    Function<String, String> text = key -> String.join("\n", slip.values(key));
    Stage stage = COURSE.find(text.apply("stage"));
    Sources sources =
        edited(
            beginner(),
            stage.file(),
            text.apply("from").replace("\\n", "\n"),
            text.apply("to").replace("\\n", "\n"));
    Failure failure =
        Build.trusted(COURSE, sources.neededFor(stage), Engine.defaultRelease())
            .against(stage)
            .orElseThrow();
    String shown = Message.of(failure).text();
    assertThat(String.valueOf(failure.cause())).as(shown).contains(text.apply("cause"));
    assertThat(failure.quote().code().substring(failure.quote().column()).strip())
        .as(shown)
        .startsWith(text.apply("caret"));
  }

  @Test
  void aSecondErrorKeepsItsOwnLineAndCaret() {
    Sources sources =
        with(
            body("move", "board[index] = mark"),
            "full",
            "public static boolean isFull(String[] board) {\n  return nope;\n}");
    assertThat(Message.of(failureOf(sources, "full")).text())
        .containsPattern("(\\d+) \\| return nope;\n {15}\\^");
  }

  @Test
  void aMissingImportCostsOnlyTheStagesThatNeedIt() {
    Sources sources = edited(BASICS, "import java.util.Optional;", "");
    assertThat(failureOf(sources, "won").cause().toString()).contains("import java.util.Optional;");
    assertThat(verdict(sources, "turn").passed()).isTrue();
  }

  @Test
  void aWrongPackageIsNamed() {
    assertThat(
            failureOf(edited(BASICS, "package tictactoe.basics;", ""), "move").cause().toString())
        .endsWith("package tictactoe.basics;");
  }

  /** As an editor may leave it in the middle of a save, or a learner in the middle of a thought. */
  @Test
  void noCutOrHoleInAFileCrashesTheBuild() {
    Random random = new Random(1);
    for (int i = 0; i < 120; i++) {
      String file = i % 2 == 0 ? BASICS : BOARD;
      String text = COURSE.reference().text(file).orElseThrow();
      int from = random.nextInt(text.length());
      String damaged =
          text.substring(0, from)
              + (i % 3 == 0
                  ? ""
                  : text.substring(Math.min(text.length(), from + random.nextInt(60))));
      Sources sources =
          COURSE
              .given()
              .with(file, damaged)
              .with(COURSE.starters().where(each -> each.equals(BOARD) && !each.equals(file)));
      assertThat(Build.checked(COURSE, sources, Engine.defaultRelease()).classes())
          .as(damaged)
          .containsKey("tictactoe.objects.Position");
    }
  }
}
