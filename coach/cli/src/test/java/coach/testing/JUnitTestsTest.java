package coach.testing;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.testing.Attempts.screen;
import static coach.testing.Attempts.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Results;
import coach.proof.Trials;
import coach.result.Place;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a learner is told about JUnit tests of their own. */
class JUnitTestsTest {
  private static final String O_WINS = "TicTacToe.winner(board(\"OOO\", \"XX.\", \"X..\"))";
  private static final String FIRST_MOVE = "new CarefulPlayer('X').getPosition(new Board())";

  private static String test(String body) {
    return "@Test void mine() { " + body + " }";
  }

  @Test
  void weakOnesAreShownWhichTestCaughtWhich() {
    assertThat(screen("104", test("assertThat(" + O_WINS + ").contains(\"O\");")))
        .contains("1 of 5 caught", "always names X by mine", "early in a game")
        .doesNotContain("diagonals");
  }

  @Test
  void rightRulesInTheWrongJavaAreToldWhatToWrite() {
    assertThat(verdict("104", test("assertThat(" + O_WINS + ").isEqualTo(\"O\");")).cause())
        .contains("contains(...)");
    assertThat(verdict("105", test("new Board(3).placeMark(new Position(3, 3), 'X');")).cause())
        .contains("assertThatThrownBy");
    assertThat(verdict("107", test("assertThat(new Board(3)).isEqualTo(new Board(3));")).cause())
        .contains("no equals");
    assertThat(screen("104", test("assertThat(" + O_WINS + ".isPresent());")))
        .contains("checks nothing");
  }

  @Test
  void thoseThatJUnitPassesOverAreNamedWithTheReason() {
    assertThat(screen("104", "class Rows { " + test("") + " }").replace('\n', ' '))
        .contains("did not run mine", "Rows, which needs @Nested");
    Stage stage = COURSE.find("104");
    String starter = COURSE.testStarters().text(stage.file()).orElseThrow();
    Sources stray =
        new Sources(Map.of("mine/testing/WinnerTest.java", starter, stage.file(), starter));
    assertThat(Trials.ENGINE.check(stray, List.of(stage)).notes().toString())
        .contains("no test under src/main/java is run");
  }

  @ParameterizedTest
  @CsvSource({
    "import org.junit.Test;,api.Test;",
    "import org.junit.Before;,api.BeforeEach;",
    "import org.junit.*;,api.*;",
    "import static org.junit.Assert.*;,api.Assertions.*;"
  })
  void anImportOfJUnit4GetsThatOfJUnit5(String old, String now) {
    Stage stage = COURSE.find("104");
    String text = "package mine.testing;\n" + old + "\nclass WinnerTest { @Test void a() {} }";
    assertThat(Trials.verdict(new Sources(Map.of(stage.file(), text)), "104").cause())
        .contains("JUnit 4", now);
  }

  @Test
  void aWrongOneIsShownAtItsLine() {
    Verdict verdict = verdict("104", test("assertThat(" + O_WINS + ").isEmpty();"));
    assertThat(verdict.place()).isEqualTo(new Place(COURSE.find("104").file(), 24));
    assertThat(verdict.cause()).contains("the test is wrong");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assertEquals(new Position(0, 0), MOVE);",
        "assertEquals(new Position(1, 1), MOVE);",
        "assertNotEquals(new Position(2, 1), MOVE);",
        "assertEquals(MOVE, MOVE);"
      })
  void anOverStrictOneIsToldSo(String body) {
    assertThat(screen("108", test(body.replace("MOVE", FIRST_MOVE))))
        .contains("one of several right answers", "equally good squares");
  }

  @Test
  void thoseThatAreDisabledOrAssertNothingCatchNothing() {
    String tests =
        test("assertThat(" + O_WINS + ");")
            + "@Test void gives() { Assumptions.assumeTrue("
            + O_WINS
            + ".get().equals(\"O\")); }"
            + "@Test @Disabled void off() { assertThat("
            + O_WINS
            + ").contains(\"O\"); }";
    assertThat(screen("104", tests)).contains("0 of 5 caught", "did not run off");
  }

  @Test
  void noRunRemembersTheLast() {
    assertThat(screen("104", "static int runs;" + test("assertEquals(1, ++runs);")))
        .contains("0 of 5 caught");
  }

  @Test
  void noStackTraceTellsTheVersion() {
    String body =
        """
        Throwable refusal = catchThrowable(() -> board.placeMark(new Position(3, 0), 'X'));
        String told = catchThrowable(() -> assertThat(refusal).isInstanceOf(Error.class)).getMessage();
        assertThat(told).contains("Board.placeMark").doesNotContain("versions.", "RightGame");
        """;
    assertThat(screen("105", test(body))).contains("0 of 6 caught");
  }

  @Test
  void testsThatShareABoardAreToldSo() {
    String move = "() { shared.placeMark(new Position(0, 0), 'X'); }";
    assertThat(
            screen(
                "105",
                "static Board shared = new Board(); @Test void a" + move + "@Test void b" + move))
        .contains("passes alone");
  }

  @Test
  void anEndlessOneIsStopped() {
    assertThat(screen("104", test("while (true) {}"))).contains("did not end", "line 24");
  }

  @Test
  void aThoroughOnePasses() {
    String tests =
        """
        Set<String> seen = new HashSet<>();
        @Test void everyBoard() {
          visit(new Board(), 'X', 'O');
          assertThat(seen).hasSize(5478);
        }
        void visit(Board board, char mine, char theirs) {
          String key = IntStream.range(0, 9).mapToObj(i -> "" + board.get(new Position(i / 3, i % 3))).toList().toString();
          var free = board.legalPositions();
          if (!seen.add(key) || board.win(theirs) || free.isEmpty()) return;
          var wins = free.stream().filter(p -> board.withMark(p, mine).win(mine)).toList();
          var blocks = free.stream().filter(p -> board.withMark(p, theirs).win(theirs)).toList();
          assertThat(new CarefulPlayer(mine).getPosition(board))
              .isIn(!wins.isEmpty() ? wins : !blocks.isEmpty() ? blocks : free);
          assertThat(board.legalPositions()).isEqualTo(free);
          free.forEach(p -> visit(board.withMark(p, mine), theirs, mine));
        }
        """;
    assertThat(verdict("108", tests).status()).isEqualTo(Status.PASSED);
  }

  @Test
  void aHelperMayHaveAFileOfItsOwnAndABrokenNeighborHarmsNothing() {
    String folder = Stage.TEST_ROOT + "java/mine/";
    Sources sources =
        Attempts.adding("104", test("assertEquals(Optional.of(mine.Marks.O), " + O_WINS + ");"))
            .with(
                folder + "Marks.java",
                "package mine; public class Marks { public static String O = \"O\"; }")
            .with(folder + "testing/WinTest.java", "class {")
            .with(COURSE.reference());
    Results results =
        ENGINE.check(sources, Stream.of("move", "104", "106").map(COURSE::find).toList());
    assertThat(results.notes()).isEmpty();
    assertThat(results.verdicts().get(0).passed()).isTrue();
    assertThat(Message.of(results.verdicts().get(1)).text()).contains("1 of 5 caught");
    assertThat(results.verdicts().get(2).status()).isEqualTo(Status.FAILED);
  }

  @Test
  void aMissingImportAndAMemberOfTheirOwnAreExplained() {
    String file = COURSE.find("104").file();
    String text = COURSE.testStarters().text(file).orElseThrow().replace("@Test", "@BeforeEach");
    assertThat(Trials.verdict(new Sources(Map.of(file, text)), "104").cause())
        .contains("import org.junit.jupiter.api.BeforeEach;");
    assertThat(screen("105", test("board.clear();"))).contains("run on our versions");
  }
}
