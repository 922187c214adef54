package coach.engine;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static coach.proof.Trials.notPassed;
import static coach.proof.Trials.verdict;
import static coach.proof.Trials.with;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.proof.Variant;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.source.Untouched;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake costs one stage. */
class FairnessTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "return Optional.empty();",
        "return Optional.empty()",
        "return 7;",
        "return Optional.of((;",
        "String s = \"open;",
        "while (true) { }",
        "Thread.yield(); return null;"
      })
  void aWrongWonDoesNotCostTheStagesBuiltOnIt(String body) {
    assertThat(notPassed(body("won", body), "basics"))
        .containsExactly(
            "won failed", "draw carried", "over carried", "winner carried", "play carried");
  }

  @Test
  void aSecondMistakeIsNotCarried() {
    Sources sources =
        with(
            body("won", "return Optional.empty();"),
            "over",
            "public static boolean isOver(String[] b) { return isFull(b); }");
    assertThat(notPassed(sources, "basics"))
        .containsExactly(
            "won failed", "draw carried", "over failed", "winner carried", "play carried");
    assertThat(
            Message.of(ENGINE.verdictsOn(sources).verdict(COURSE.find("play")))
                .text()
                .replace('\n', ' '))
        .endsWith("Still to be put right: stage 10 (won), stage 13 (over).");
  }

  @Test
  void aStageChosenAloneIsCarriedToo() {
    Results results =
        ENGINE.check(body("won", "return Optional.empty();"), List.of(COURSE.find("draw")));
    assertThat(results.verdicts()).extracting(Verdict::status).containsExactly(Status.CARRIED);
  }

  @Test
  void aChangedSignatureShowsTheOneThatIsNeeded() {
    Sources sources =
        edited(
            BASICS,
            "public static boolean isDraw(String[] board)",
            "public boolean isDraw(String[] board)");
    assertThat(notPassed(sources, "basics"))
        .containsExactly("draw failed", "over carried", "play carried");
    assertThat(Message.of(verdict(sources, "draw")).text())
        .contains("expected  public static boolean isDraw(String[] board)");
  }

  @Test
  void aMissingMemberIsTodo() {
    assertThat(notPassed(with("winner", ""), "basics"))
        .containsExactly("winner todo", "play carried");
  }

  @Test
  void aBrokenHelperCostsTheStageThatUsesIt() {
    Sources sources =
        edited(
            BOARD,
            "private boolean fillsRow(char mark, int row) {",
            "private boolean fillsRow(char mark, int row) { oops;");
    assertThat(notPassed(sources, "objects"))
        .containsExactly("win-row-column failed", "win carried", "game-play carried");
  }

  @Test
  void aWrongRepresentationIsCarriedPast() {
    assertThat(notPassed(Variant.mistake("B01").sources(), "objects"))
        .contains("board-grid failed", "print carried")
        .filteredOn(words -> words.endsWith("failed"))
        .hasSize(1);
  }

  @Test
  void aMissingBraceFailsItsOwnStageAndSaysSo() {
    Sources sources =
        edited("tictactoe/objects/HumanPlayer.java", "return mark;\n  }", "return mark;");
    assertThat(notPassed(sources, "objects"))
        .containsExactly(
            "get-position failed", "new-game carried", "switch-turn carried", "game-play carried");
    assertThat(ENGINE.check(sources, COURSE.track("objects")).notes())
        .singleElement()
        .satisfies(
            note -> assertThat(note.cause().toString()).contains("closing brace } is missing"));
  }

  @Test
  void codeThatNoStageOwnsCostsNothingButIsNoted() {
    Sources sources =
        edited(BASICS, "play(board, in);", "play(board, in)")
            .with(
                "tictactoe/basics/Extra.java",
                "package tictactoe.basics; class Extra { { oops } }");
    Results results = ENGINE.check(sources, COURSE.track("basics"));
    assertThat(results.current()).isEmpty();
    assertThat(results.notes()).hasSize(2);
  }

  @Test
  void theGivenFilesAreAlwaysOurs() {
    assertThat(
            verdict(
                    COURSE.reference().with("tictactoe/objects/Position.java", "nonsense"),
                    "board-grid")
                .passed())
        .isTrue();
  }

  @Test
  void aClassThatClashesWithAStarterIsTheLearnersProblem() {
    Sources sources =
        COURSE
            .reference()
            .with(
                "tictactoe/objects/All.java",
                "package tictactoe.objects; class Board { } class Position { }");
    Results results = ENGINE.check(sources, COURSE.stages().subList(15, 17));
    assertThat(results.current()).isEmpty();
    assertThat(results.notes())
        .isNotEmpty()
        .allMatch(note -> note.place().fileName().equals("All.java"));
  }

  @Test
  void aStageThatWasNotSetCostsNothing() {
    Results results = ENGINE.check(body("won", "if (true) {"), COURSE.stages().subList(0, 8));
    assertThat(results.passed()).isEqualTo(8);
    assertThat(results.notes())
        .singleElement()
        .satisfies(note -> assertThat(note.cause().toString()).contains("brace"));
  }

  @Test
  void aThrowingStaticBlockCostsOneStage() {
    Sources sources =
        with(
            "win-combinations",
            "public static final int[][] WIN_COMBINATIONS = new int[8][];\nstatic { WIN_COMBINATIONS[8] = null; }");
    assertThat(notPassed(sources, "basics"))
        .filteredOn(words -> !words.endsWith("carried"))
        .containsExactly("win-combinations failed");
  }

  @Test
  void aSkippedStageIsMarked() {
    Sources sources = Untouched.markedAsSkipped(COURSE.reference(), List.of(COURSE.find("full")));
    assertThat(ENGINE.check(sources, COURSE.track("basics")).verdicts())
        .allMatch(Verdict::passed)
        .filteredOn(Verdict::skipped)
        .extracting(Verdict::id)
        .containsExactly("full");
  }
}
