package coach.project;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.screen.Screen;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Any design passes, and a mistake costs its own stage. */
class ProgramsTest {
  private static final String BOARD =
      "for (int i = 0; i < 6; i++) { System.out.println(\". . . . . . .\"); }";

  static List<String> programs() {
    return Programs.forTheUsualGame();
  }

  static List<Variant> mistakes() {
    return Variant.in("project/mistakes");
  }

  private static String screen(Sources sources, String stage) {
    return Message.of(Trials.explained(sources, stage)).text().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aRightProgramPasses(String name) {
    assertThat(Trials.notPassed(Programs.named(name), "project")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeCostsItsOwnStage(Variant mistake) {
    Sources sources = Programs.with(mistake);
    Stage own = mistake.stages().get(0);
    Verdicts verdicts = Trials.ENGINE.verdictsOn(sources);
    assertThat(verdicts.unexplained(own).status()).isEqualTo(Status.FAILED);
    if (mistake.value("also").isEmpty()) {
      assertThat(Trials.COURSE.track("project"))
          .filteredOn(stage -> !stage.equals(own))
          .allMatch(stage -> verdicts.verdict(stage).status() != Status.FAILED);
    }
  }

  @Test
  void aFailureIsTheShortestGameWithBothBoardsAndItsLine() {
    Sources sources = Programs.with(Variant.in("project/mistakes").get(4));
    assertThat(screen(sources, "project-moves"))
        .contains(
            "X types 1 O types 1 After entry 2",
            "expected yours",
            "O . . . . . . X . . . . . . X . . . . . . X . . . . . . Look at line 111");
    assertThat(
            new Insights(Trials.ENGINE, Trials.ENGINE.verdictsOn(sources))
                .trace(Trials.COURSE.find("202"))
                .orElseThrow()
                .toString())
        .contains("board[row][col] = player");
  }

  @Test
  void aForgottenMinusOneIsFoundWhereItBelongs() {
    Sources sources = Programs.with(Variant.in("project/mistakes").get(21));
    assertThat(Trials.lineOf(sources, Trials.explained(sources, "project-moves")))
        .contains("parseInt");
  }

  @Test
  void aFileInTheWrongFolderIsNamed() {
    Sources right = Programs.named("column-lists");
    Sources lost =
        right.where(file -> !file.equals(Programs.MAIN)).with("Main.java", "public class Main {}");
    assertThat(screen(lost, "project-board"))
        .contains("You have exercises/src/main/java/Main.java");

    String grid = Programs.FOLDER + "Grid.java";
    Sources moved =
        right
            .where(file -> !file.equals(grid))
            .with("tictactoe/Grid.java", right.text(grid).orElseThrow());
    assertThat(Trials.ENGINE.check(moved, List.of(Trials.COURSE.find("201"))).notes())
        .extracting(note -> Message.of(note).text())
        .anyMatch(text -> text.contains("Move it to " + Stage.path(grid)));
  }

  @Test
  void staticFieldsAreNotBlamed() {
    Sources sources = Programs.with(Variant.in("project/mistakes").get(19));
    assertThat(screen(sources, "project-undo")).contains("rows.remove").doesNotContain("is static");
  }

  @Test
  void withNoFileTheFirstStageSaysWhatToCreate() {
    Verdict verdict = Trials.verdict(Trials.COURSE.starters(), "project-board");
    assertThat(verdict.status()).isEqualTo(Status.TODO);
    assertThat(new Screen(Trials.COURSE.track("project"), List.of(verdict)).text())
        .contains("exercises/src/main/java/" + Programs.MAIN, "package tictactoe.project;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      project-board # while (true) {}                             # did not end
      project-board # while (true) { System.out.println("X?"); }  # printed without end
      project-moves # BOARD                                       # without reading
      project-board # System.out.println("_ _ _ _ _ _ _\\n".repeat(6)); # This line has '_'
      project-board # System.out.println(". . . . . .\\n".repeat(6));   # This line has 6
      project-board # System.out.println("XXXXXXXXX\\n1: .......\\n".repeat(6)); # This line has ':'
      project-board # System.out.println(".......\\n".repeat(5));       # 5 lines read as rows
      """)
  void aProgramThatGoesAstrayIsToldWhy(String stage, String body, String words) {
    assertThat(screen(Programs.withMain(body.replace("BOARD", BOARD)), stage)).contains(words);
  }

  @Test
  void aProgramThatOnlyPrintsTheBoardPassesTheFirstStage() {
    assertThat(
            Trials.verdict(Programs.withMain(BOARD + "System.exit(0);"), "project-board").passed())
        .isTrue();
  }
}
