package coach.intake;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.workspace.Packed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests are found in whatever form they are handed in, and never get in the game's way. */
class HandedInTestsTest {
  private static final List<Stage> TESTING = COURSE.track("testing");
  private static final Stage WON = COURSE.find("spec-won");
  private static final Stage WINNER = COURSE.find("test-winner");

  @TempDir private Path folder;

  private static String reference(Stage stage) {
    return COURSE.testReference().text(stage.file()).orElseThrow();
  }

  private static Parcel project() {
    return Parcel.of("exercises/pom.xml", Packed.frame().text("exercises/pom.xml").orElseThrow())
        .and(Stage.SOURCE_ROOT, COURSE.starters())
        .and("", COURSE.testStarters());
  }

  @Test
  void ofAWholeProjectOnlyTheStudentsOwnCount() throws IOException {
    Parcel parcel =
        project()
            .and(WON.file(), reference(WON))
            .and("solutions/src/test/java/mine/testing/WinnerTest.java", reference(WINNER))
            .and("exercises/src/test/java/tictactoe/basics/WinnerTest.java", "class WinnerTest {}")
            .and("features/basics/10-won.feature", "Feature: won");
    Work work = parcel.read(folder, COURSE.withElectives());
    assertThat(work.sources().where(Stage::isTestFile))
        .isEqualTo(COURSE.testStarters().with(WON.file(), reference(WON)));
    assertThat(work.notes()).containsExactly("Not handed in: Main.java.");
  }

  @Test
  void theStartersAreNoWork() throws IOException {
    assertThat(project().read(folder, COURSE.stages()).notes())
        .containsExactly("What was handed in is the untouched starter.");
    assertThat(Work.read(HandedIn.at(COURSE, folder), COURSE.withElectives()).holdsCode(COURSE))
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"won.feature", "Won (2).feature", "ada_won-1.feature.txt", "lab.feature"})
  void aLoneFeatureIsFound(String name) throws IOException {
    Work work = Parcel.of(name, reference(WON)).read(folder, COURSE.withElectives());
    assertThat(work.isRefused()).isFalse();
    assertThat(work.sources()).isEqualTo(new Sources(Map.of(WON.file(), reference(WON))));
    assertThat(Work.read(HandedIn.at(COURSE, folder), COURSE.withElectives()).holdsCode(COURSE))
        .isTrue();
  }

  @Test
  void aLoneClassWithoutItsPackageGetsItAndItsHelper() throws IOException {
    String text =
        reference(WINNER)
            .replaceAll("(package|import tictactoe).*", "")
            .replace("contains(\"O\")", "contains(Marks.O)");
    Work work =
        Parcel.of("WinnerTest-1.java", text)
            .and("Marks.java", "class Marks { static final String O = \"O\"; }")
            .and("TicTacToe.java", "class TicTacToe {}")
            .read(folder, List.of(WINNER));
    assertThat(Trials.verdict(work.sources(), WINNER.id()).passed()).isTrue();
    assertThat(work.origin(WINNER.file())).isEqualTo("WinnerTest-1.java");
  }

  @Test
  void ofTwoVersionsNeitherIsGuessed() throws IOException {
    Work work =
        Parcel.of("a/won.feature", reference(WON))
            .and("b/won.feature", reference(WON) + "Scenario: More")
            .read(folder, TESTING);
    assertThat(work.doubts().get(WON.file()).why()).contains("2 different versions of won.feature");
  }

  @Test
  void aHugeTestCostsNothingElse() throws IOException {
    Work work =
        project().and(WINNER.file(), " ".repeat(3_000_000)).read(folder, COURSE.withElectives());
    assertThat(work.doubts()).containsOnlyKeys(WINNER.file());
    assertThat(work.sources().files()).containsKeys(Trials.BASICS, WON.file());
    assertThat(work.notes()).anyMatch(note -> note.contains("over the limit"));
  }
}
