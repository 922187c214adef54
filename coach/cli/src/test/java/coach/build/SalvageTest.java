package coach.build;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.with;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Engine;
import coach.result.Failure;
import coach.screen.Message;
import coach.source.Member;
import coach.source.Outline;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What cannot be run is taken out, and held against its own stage alone. No reference is needed.
 */
class SalvageTest {
  private static final String FULL = "  /**\n   * Stage 11.";
  private static final String POSITION = "tictactoe/objects/Position.java";

  private static Build build(Sources sources, String stage) {
    return Build.checked(
        COURSE, COURSE.completed(sources).neededFor(COURSE.find(stage)), Engine.defaultRelease());
  }

  private static List<String> blamed(Build build) {
    return COURSE.stages().stream()
        .filter(stage -> build.against(stage).isPresent())
        .map(Stage::id)
        .toList();
  }

  private static String words(Failure failure) {
    return Message.of(failure).text().replace('\n', ' ');
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (true) {",
        "return null; }",
        "for (int i = 0; i <",
        "/* later",
        "// C:\\users\nreturn null;",
        "} } }",
        "{ { {",
        "String s = \"\"\"",
        "new Object() {"
      })
  void aDamagedMethodCostsItsStageAndIsNoted(String body) {
    Build build = build(body("won", body), "won");
    assertThat(blamed(build)).containsExactly("won");
    assertThat(build.notes()).containsExactly(build.against(COURSE.find("won")).orElseThrow());
  }

  @Test
  void aMethodCutOffAnywhereCostsNoOtherStage() {
    String text = COURSE.reference().text(BASICS).orElseThrow();
    Member won = Outline.of(COURSE, BASICS, text).orElseThrow().ownedBy(COURSE.find("won")).get(0);
    for (int cut = won.start() + 7; cut < won.end(); cut += 9) {
      String damaged = text.substring(0, cut) + text.substring(won.end());
      List<String> blamed = blamed(build(new Sources(Map.of(BASICS, damaged)), "won"));
      // Until its name is typed, its callers lack it.
      assertThat(blamed)
          .as(text.substring(won.start(), cut))
          .isEqualTo(
              cut > text.indexOf("won(", won.start()) + 3
                  ? List.of("won")
                  : List.of("draw", "over", "winner"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// see C:\\users\\me\\notes.txt",
        "/** C:\\users */",
        "this checks the board",
        "*/"
      })
  void aBadCommentBetweenMethodsCostsNothing(String comment) {
    Build build = build(edited(BASICS, FULL, "  " + comment + "\n" + FULL), "won");
    assertThat(blamed(build)).isEmpty();
    assertThat(build.notes())
        .singleElement()
        .satisfies(note -> assertThat(note.quote().code()).contains(comment));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "\\}\\s*\\z # ''",
        "\\z # }",
        "\\z # ```",
        "\\z # /* the end",
        "(?<=package tictactoe.basics); # ''",
        "(?<=java.util.Optional); # ''",
        "\\A # /* C:\\\\users */"
      })
  void aSlipOutsideEveryMemberCostsNothing(String regex, String to) {
    String text = COURSE.reference().text(BASICS).orElseThrow().replaceFirst(regex, to);
    Build build = build(new Sources(Map.of(BASICS, text)), "won");
    assertThat(blamed(build)).isEmpty();
    assertThat(build.notes())
        .singleElement()
        .satisfies(note -> assertThat(words(note)).contains("checks went on"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "WIN_COMBINATIONS[8] = null; # index 8 is used",
        "while (WIN_COMBINATIONS.length > 0) { } # round and round"
      })
  void aStaticBlockThatGoesWrongCostsTheStageThatItFills(String statement, String cause) {
    Build build =
        build(
            with(
                "win-combinations",
                "public static final int[][] WIN_COMBINATIONS;\nstatic {\nWIN_COMBINATIONS = new int[8][];\n"
                    + statement
                    + "\n}"),
            "won");
    assertThat(blamed(build)).containsExactly("win-combinations");
    assertThat(words(build.against(COURSE.find("win-combinations")).orElseThrow()))
        .contains(statement, cause);
  }

  @Test
  void aMethodPastedTwiceCostsItsOwnStage() {
    Build build =
        build(
            edited(
                BASICS,
                FULL,
                "  public static boolean isFull(String[] b) { return true; }\n" + FULL),
            "won");
    assertThat(blamed(build)).containsExactly("full");
    assertThat(words(build.against(COURSE.find("full")).orElseThrow()))
        .contains("isFull is in this class twice");
  }

  static Stream<String> tooDeep() {
    return Stream.of(
        "if (board == null) { return true; }\nelse ".repeat(3_000) + "return false;",
        "return " + "(".repeat(5_000) + "true" + ")".repeat(5_000) + ";",
        "return " + "board == null || ".repeat(5_000) + "true;");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("tooDeep")
  void codeThatIsTooDeepCostsItsStage(String body) {
    Build build = build(body("full", body), "full");
    assertThat(blamed(build)).containsExactly("full");
    assertThat(words(build.against(COURSE.find("full")).orElseThrow()))
        .contains("too deep to compile");
  }

  @Test
  void aLongChainThatJavaCanCompileIsLeftAlone() {
    assertThat(
            build(
                    body(
                        "full",
                        "if (board == null) { return true; }\nelse ".repeat(1_000)
                            + "return false;"),
                    "full")
                .broken())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"return 1", "return nope;", "return new java.io.File(\"\").hashCode();"})
  void hundredsOfBrokenHelpersCostNoStage(String body) {
    String helpers =
        IntStream.range(0, 300)
            .mapToObj(i -> "  static int h" + i + "() { " + body + " }\n")
            .collect(joining());
    Build build = build(edited(BASICS, FULL, helpers + FULL), "won");
    assertThat(blamed(build)).isEmpty();
    assertThat(build.broken()).hasSize(300);
  }

  @Test
  void anImportThatIsNotFoundIsSaidToBeLeftOut() {
    Build build =
        build(
            edited(
                BASICS,
                "import java.util.Optional;",
                "import java.util.Optional;\nimport static org.junit.jupiter.api.Assertions.*;"),
            "won");
    assertThat(blamed(build)).isEmpty();
    assertThat(build.notes())
        .singleElement()
        .satisfies(
            note ->
                assertThat(words(note))
                    .contains("went on without it", "org.junit is for tests")
                    .doesNotContain("does not compile"));
  }

  @Test
  void anEditToAGivenFileIsNotedAndExplainsWhatNeedsIt() {
    Sources sources =
        edited(
            edited(POSITION, "{}", "{ int sum() { return row + column; } }"),
            BOARD,
            "p.row() >= 0",
            "p.sum() >= 0");
    Build build = build(sources, "print");
    assertThat(build.notes())
        .singleElement()
        .satisfies(
            note -> assertThat(words(note)).startsWith("Your change to Position.java is ignored."));
    assertThat(words(build.against(COURSE.find("valid-and-empty")).orElseThrow()))
        .contains("This needs your change to Position.java");
    assertThat(COURSE.completed(COURSE.completed(sources))).isEqualTo(COURSE.completed(sources));
  }

  @Test
  void commentsAndSpacingAreNoEdit() {
    assertThat(build(edited(POSITION, "{}", "\r\n{ // mine\r\n}"), "print").notes()).isEmpty();
  }
}
