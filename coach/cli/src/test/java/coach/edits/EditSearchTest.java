package coach.edits;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.body;
import static coach.proof.Trials.verdict;
import static coach.proof.Trials.with;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import coach.course.Lexer;
import coach.course.Resources;
import coach.course.Sources;
import coach.engine.ExplainJob;
import coach.judge.Explanation;
import coach.judge.Judge;
import coach.result.Edit;
import coach.result.Failure;
import coach.sandbox.Scope;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EditSearchTest {
  private static final String ONE_TOO_FAR =
      """
      int count = 0;
      for (int i = 0; i <= 9; i++) {
        count += board[i].equals(" ") ? 0 : 1;
      }
      return count;""";

  private static Failure failure(Sources sources, String stage) {
    return requireNonNull(verdict(sources, stage).failure());
  }

  private static Explanation search(Sources sources, String stage) {
    return ENGINE.ask(
        new ExplainJob(
            COURSE.find(stage), sources.neededFor(COURSE.find(stage)), failure(sources, stage)));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(Resources.text("one-edit.txt").split("\n=== "))
        .skip(1)
        .map(text -> text.split(": |\n", 3))
        .map(parts -> arguments(parts[0], parts[1], parts[2] + "\n"));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("mistakes")
  void findsTheLine(String stage, String name, String members) {
    Failure found = search(with(stage, members), stage).failure();
    assertThat(found.quote()).isNotNull();
    assertThat(found.quote().code()).containsAnyOf("//!", "/*!*/");
  }

  @Test
  void givesTheEditACauseAndSourcesThatPass() {
    Explanation found = search(body("turn-count", ONE_TOO_FAR), "turn-count");
    Edit edit = found.failure().edit();
    assertThat(edit.before()).isEqualTo("for (int i = 0; i <= 9; i++) {");
    assertThat(edit.after()).isEqualTo("for (int i = 0; i < 9; i++) {");
    assertThat(edit.place()).isEqualTo(found.failure().place());

    assertThat(verdict(found.mended(), "turn-count").passed()).isTrue();
  }

  @Test
  void namesThePieceThatTheEditChanges() {
    assertThat(search(body("full", "return turnCount(board) == 8;"), "full").failure().cause())
        .asString()
        .contains(" 8 ");
  }

  @Test
  void ofTwoSlipsItShowsOneAndMendsBoth() {
    String twoSlips =
        "int count = 0;\nfor (int i = 1; i < 5; i++) { //!\ncount += isPositionTaken(board, i) ? 1 : 0;\n}\n"
            + "for (int j = 5; j < 8; j++) { //!\ncount += isPositionTaken(board, j) ? 1 : 0;\n}\nreturn count;";
    Explanation found = search(body("turn-count", twoSlips), "turn-count");
    assertThat(found.failure().quote().code()).contains("//!");
    assertThat(verdict(found.mended(), "turn-count").passed()).isTrue();
  }

  @Test
  void anEditThatMendsOnlyTheFailingInputIsNotBelieved() {
    Explanation found = search(body("won", "return Optional.of(WIN_COMBINATIONS[0]);"), "won");
    assertThat(found.failure().edit()).isNull();
    assertThat(found.mended()).isNull();
  }

  @Test
  void leavesAloneAHelperThatAnEarlierStageUses() {
    Sources sources =
        with(
            "full",
            """
            public static boolean isFull(String[] board) { return hasMarks(board, 9); }
            static boolean hasMarks(String[] board, int many) { return turnCount(board) >= many; }
            """);
    String text = sources.text(BASICS).orElseThrow();
    Sources shared =
        sources.with(
            BASICS,
            text.replace(
                "return isFull(board) && !won(board).isPresent();",
                "return hasMarks(board, 8) && !won(board).isPresent();"));
    assertThat(search(shared, "draw").failure().quote().code()).contains("hasMarks(board, 8)");
  }

  @Test
  void numbersLinesAsWrittenAndKeepsAMemberThatDoesNotCompile() {
    String text =
        body("turn-count", ONE_TOO_FAR)
            .text(BASICS)
            .orElseThrow()
            .replace("board[index] = mark;", "board[index]\n=\nmark")
            .replace("\n", "\r\n");
    Explanation found = search(COURSE.reference().with(BASICS, text), "turn-count");
    assertThat(found.failure().place().line()).isEqualTo(Lexer.line(text, text.indexOf("i <= 9")));
    assertThat(found.mended().text(BASICS).orElseThrow())
        .isEqualToNormalizingNewlines(text.replace("i <= 9", "i < 9"));
  }

  @Test
  void endsWhenItIsCancelled() {
    Sources sources = body("turn-count", ONE_TOO_FAR).where(BASICS::equals);
    AtomicInteger asked = new AtomicInteger();
    Scope brief = Scope.ALL.until(() -> asked.incrementAndGet() > 2);
    Failure failure = failure(sources, "turn-count");
    assertThatThrownBy(
            () -> new Judge(COURSE, 17).explain(COURSE.find("turn-count"), sources, failure, brief))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void everySlipHasItsWords() {
    assertThat(Slip.values()).allSatisfy(slip -> assertThat(slip.cause()).matches("[A-Z].*[.?]"));
  }
}
