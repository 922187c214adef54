package coach.proof;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.BOARD;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import coach.course.Disk;
import coach.course.Places;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The learner's command, in a fresh copy of the project whose path has a space. An instructor has
 * added a stage to it as the manual of format 2 said to, has upgraded it, and has rewritten four
 * stage tests with more of JUnit. The learner has a test of their own that does not compile.
 */
class MavenIT {
  private static final String EMPTY_COUNT = "public int emptyCount() { %s; }";
  private static Path project;

  @BeforeAll
  static void copy(@TempDir Path folder) throws IOException {
    project = Run.freshCopy(folder.resolve("my kata"));
    for (String addition : List.of("added-stage", "jupiter")) {
      for (String name : Resources.list(addition)) {
        Disk.write(project.resolve(name), Resources.text(addition + "/" + name));
      }
    }
    Disk.write(
        project.resolve("coach/starters/" + BOARD), COURSE.starters().text(BOARD).orElseThrow());
    Disk.write(project.resolve("coach/second/" + BOARD), COURSE.second().text(BOARD).orElseThrow());
    addMember(
        "coach/starters/" + BOARD,
        EMPTY_COUNT.formatted(
            "throw new UnsupportedOperationException(\"TODO: replace this line with your code\")"));
    for (String answers : List.of("solutions/src/main/java/", "coach/second/")) {
      addMember(answers + BOARD, EMPTY_COUNT.formatted("return legalPositions().size()"));
    }
    addMember(
        "exercises/src/test/java/tictactoe/beyond/steps/BeyondSteps.java",
        """
        @Then("{int} squares are empty")
        public void emptyCount(int count) {
          assertThat(board.emptyCount()).as("emptyCount").isEqualTo(count);
        }
        """);
    Disk.write(project.resolve("exercises/src/test/java/mine/BrokenTest.java"), "class {");
    upgrade();
  }

  /** The steps of CHANGELOG.md, each of which kata verify must name. */
  private static void upgrade() throws IOException {
    Run before = Run.kata(project, "verify", "37");
    assertThat((before.out() + before.err()).replaceAll("\\s+", " "))
        .contains(
            "Move it to course/stages/empty-count.txt",
            "Move it to solutions/src/second/java/" + BOARD,
            "starters are made from the reference",
            "Stage 37.");
    Path hints = project.resolve("coach/stages/empty-count.txt");
    Disk.write(
        project.resolve("course/stages/empty-count.txt"),
        Files.readString(hints).replaceAll("(class|owns):.*\n", ""));
    Files.delete(hints);
    Files.move(
        project.resolve("coach/second/" + BOARD),
        project.resolve(Places.SECOND + BOARD),
        StandardCopyOption.REPLACE_EXISTING);
    Files.delete(project.resolve("coach/starters/" + BOARD));
    Path reference = project.resolve(Places.REFERENCE + BOARD);
    Disk.write(
        reference,
        Files.readString(reference)
            .replace("public int emptyCount", "/** Stage 37. */\npublic int emptyCount"));
    Run after = Run.kata(project, "verify", "37", "--quick");
    assertThat(after.status()).as(after.out() + after.err()).isZero();
    assertThat(project.resolve(Stage.path(BOARD))).content().contains("emptyCount");
  }

  private static void addMember(String file, String member) throws IOException {
    Disk.write(project.resolve(file), withMember(Files.readString(project.resolve(file)), member));
  }

  private static String withMember(String source, String member) {
    return source.substring(0, source.lastIndexOf('}')) + member + "\n}\n";
  }

  private static Run test(Sources sources, String... options) throws IOException {
    Run.save(sources, project);
    return Run.maven(
        project,
        Stream.concat(Stream.of("test", "-pl", "exercises"), Stream.of(options))
            .toArray(String[]::new));
  }

  static Stream<Arguments> learners() {
    return Stream.of(
        arguments(COURSE.starters(), "Your next step"),
        arguments(body("move", "board[index] = mark"), "does not compile"),
        arguments(body("move", "System.exit(1);"), "System.exit"),
        arguments(Trials.edited(BASICS, "int inputToIndex", "long inputToIndex"), "inputToIndex"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("learners")
  void endsWithTheScreenThatKataShows(Sources sources, String words) throws IOException {
    Run maven = test(sources, "-Dthrough=position-taken", "-Drelease=17");
    Run kata = Run.kata(project, "check", "--through", "4", "--release", "17");
    assertThat(kata.out()).contains(words);
    assertThat(maven.out().strip())
        .endsWith(kata.out().strip())
        .doesNotContain("WARNING", "\tat ", "forked VM", "COMPILATION ERROR");
    assertThat(maven.err()).doesNotContain("WARNING");
    assertThat(maven.status()).isEqualTo(kata.status()).isEqualTo(1);
  }

  @Test
  void theAddedStageAndAllOfJUnitWorkUnderMavenAndKata() throws IOException {
    String board = COURSE.reference().text(BOARD).orElseThrow();
    Path assignment = project.resolve("assignment.yml");
    try {
      Files.writeString(assignment, "stages: 11-14, 37\n");
      String right = withMember(board, EMPTY_COUNT.formatted("return legalPositions().size()"));
      Run maven = test(COURSE.reference().with(BOARD, right));
      assertThat(maven.out()).contains("All 5 stages pass");
      assertThat(maven.status()).isZero();
      assertThat(Run.script(project, "check").out()).contains("All 5 stages pass");

      String wrong = withMember(board, EMPTY_COUNT.formatted("return 9"));
      Run.save(COURSE.reference().with(BOARD, wrong), project);
      assertThat(Run.script(project, "check").out()).contains("Stage 37", "emptyCount() is wrong");
    } finally {
      Files.delete(assignment);
    }
  }

  /** As an IDE's green arrow does. Each answer is wrong only where its new test looks. */
  @Test
  void aStagesClassRunsByItself() throws IOException {
    String code = COURSE.reference().text(BASICS).orElseThrow();
    String slip = "$0 if (String.join(\"\", board).equals(\"%s\")) { return %s; }";
    code =
        code.replaceAll("boolean is(Full|Draw|Over)\\(.*\\{", slip.formatted("XOXXOOOXX", "false"))
            .replaceAll("> winner\\(.*\\{", slip.formatted("XOXOXOOXX", "Optional.empty()"));
    Run maven =
        test(
            COURSE.reference().with(BASICS, code),
            "-Dtest=WonTest,FullTest,DrawTest,OverTest,WinnerTest");
    assertThat(maven.out())
        .contains("[repeated]", "[parameterized XOXXOOOXX]", "[nested]", "[dynamic]")
        .containsPattern("Tests run: [1-9], Failures: 0, Errors: 0, Skipped: 0.*WonTest")
        .doesNotContain("was not checked");
  }

  @Test
  void aRenamedLessonIsReadAfreshWhateverItsDate() throws IOException {
    Path lesson = project.resolve(COURSE.find("turn-count").lessonFile());
    String original = Files.readString(lesson);
    Path leftOver = project.resolve("exercises/target/test-classes/features/basics/06-old.feature");
    try {
      Disk.write(leftOver, original);
      Files.writeString(
          lesson,
          original
              + "\n  Scenario: Wrong on purpose\n    Given an empty board\n    Then the turn count is 7\n");
      Files.setLastModifiedTime(lesson, FileTime.fromMillis(1));
      Run maven = test(COURSE.reference(), "-Dstage=6");
      assertThat(maven.status()).isEqualTo(1);
      assertThat(maven.out())
          .contains("The scenario \"Wrong on purpose\" fails", "Then the turn count is 7");
    } finally {
      Files.writeString(lesson, original);
    }
  }

  @Test
  void compilingIsNoPassAndWhatItLeavesChangesNoVerdict() throws IOException {
    Run.save(COURSE.reference(), project);
    assertThat(Run.maven(project, "compile", "-pl", "exercises").out()).contains("was not checked");
    Path exercises = project.resolve("exercises");
    assertThat(
            Run.typing(
                    "1\n4\n2\n5\n3\n",
                    exercises,
                    Run.JAVA,
                    "-cp",
                    "target/classes",
                    "tictactoe.basics.TicTacToe")
                .out())
        .contains("Congratulations X!");

    Disk.write(exercises.resolve("target/test-classes/tictactoe/basics/MoveTest.class"), "junk");
    Files.delete(new Workspace(COURSE, project).file(BASICS));
    Run maven = Run.maven(exercises, "test", "-Dstage=move");
    assertThat(maven.out()).contains("Stage 3: move", "Your next step");
    assertThat(maven.status()).isEqualTo(1);
  }

  @Test
  void aMistypedStageGetsTheNearestName() throws IOException {
    Run maven = test(COURSE.starters(), "-Dstage=wnner");
    assertThat(maven.status()).isEqualTo(1);
    assertThat(maven.out().strip()).endsWith("Did you mean winner?");
  }
}
