package coach.grade;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import coach.course.Assignment;
import coach.course.Sources;
import coach.course.Stage;
import coach.intake.Work;
import coach.proof.Trials;
import coach.source.Untouched;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From verdicts and a points file to a score. */
class PointsTest {
  private static final List<Stage> STAGES = COURSE.stages().subList(5, 7);

  @TempDir Path folder;

  private Map<Stage, BigDecimal> read(String text) throws IOException {
    return PointsFile.read(COURSE, Files.writeString(folder.resolve("points.csv"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stage,points\nwon,1.5\nvalid-move,0\n",
        "10,1.5\nisValidMove,0",
        "\uFEFFStage;Points\r\nwon;1,5\r\n;\r\nvalid-move;0\r\n",
        "Week 1\n\nwhy\tpoints\tstage\nhard\t1.5\twon\n\t0\t5\n",
        "\"stage\", \"points\"\n# Week 1\n\"won\", \"1.5\"\n 5 , 0 \n"
      })
  void aPointsFileIsReadHoweverItWasSaved(String text) throws IOException {
    assertThat(read(text))
        .isEqualTo(
            Map.of(
                COURSE.find("won"),
                new BigDecimal("1.5"),
                COURSE.find("valid-move"),
                BigDecimal.ZERO));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wonn,2       | There is no stage
          won,-1       | plain number
          won,1.000    | two decimals at most
          won,1,5      | a cell too many
          won,1/won,2  | already a row
          won          | two columns
          """)
  void aDoubtfulRowIsRefused(String rows, String cause) {
    assertThatThrownBy(() -> read(rows.replace('/', '\n'))).hasMessageContaining(cause);
  }

  @Test
  void aCarriedStageEarnsItsPointsUnlessStrict() {
    Work work = Work.of(Trials.body("turn-count", "return 0;"));
    Map<Stage, BigDecimal> points = Map.of(COURSE.find("current-player"), BigDecimal.valueOf(2));
    WorkFeedback grade = WorkFeedback.of(work, STAGES, Trials.ENGINE, true);
    assertThat(grade.stages()).map(StageFeedback::standing).containsExactly("failed", "carried");
    assertThat(tally(grade, new PointScheme(STAGES, points, null, false))).isEqualTo("2 of 3");
    assertThat(tally(grade, new PointScheme(STAGES, points, BigDecimal.TEN, false)))
        .isEqualTo("6.67 of 10");
    assertThat(tally(grade, new PointScheme(STAGES, points, null, true))).isEqualTo("0 of 3");
  }

  private static String tally(WorkFeedback feedback, PointScheme scheme) {
    Deadline never = Deadline.of(Assignment.none(COURSE));
    return new ScoreRules(scheme, never, scheme.max())
        .score(StudentRecord.alone("", never), feedback)
        .tally();
  }

  @Test
  void codeOfOnesOwnEarnsPointsThoughTheSkipCommentIsLeft() {
    Sources own =
        Trials.body(
            "turn-count",
            Untouched.SKIPPED
                + "\nreturn (int) java.util.Arrays.stream(board).filter(s -> !s.isBlank()).count();");
    WorkFeedback grade = WorkFeedback.of(Work.of(own), STAGES, Trials.ENGINE, true);
    assertThat(tally(grade, new PointScheme(STAGES, Map.of(), null, false))).isEqualTo("2 of 2");
  }

  @Test
  void aSkippedStageEarnsNothing() {
    Sources skipped =
        Untouched.markedAsSkipped(COURSE.reference(), List.of(COURSE.find("turn-count")));
    WorkFeedback grade = WorkFeedback.of(Work.of(skipped), STAGES, Trials.ENGINE, true);
    assertThat(grade.current()).isEmpty();
    assertThat(tally(grade, new PointScheme(STAGES, Map.of(), null, false))).isEqualTo("1 of 2");
    assertThat(grade.notes())
        .containsExactly("Filled in by kata skip, and so worth nothing: turn-count.");
  }
}
