package coach.testing;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.TestBuild;
import coach.course.Lesson;
import coach.course.Resources;
import coach.course.Sources;
import coach.course.Stage;
import coach.engine.HuntJob;
import coach.judge.StageRun;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Symptom;
import coach.sandbox.Code;
import coach.sandbox.Scope;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every stage of the testing track must be. */
class TrackTest {
  static List<Stage> stages() {
    return COURSE.track("testing");
  }

  @Test
  void itIsAnElectiveOfEightStages() {
    assertThat(stages())
        .extracting(Stage::number)
        .containsExactly(101, 102, 103, 104, 105, 106, 107, 108);
    assertThat(COURSE.stages()).doesNotContainAnyElementsOf(stages());
  }

  @ParameterizedTest
  @MethodSource("stages")
  void theStarterIsTodoAndItsExampleMissesEveryBug(Stage stage) {
    Sources starters = COURSE.testStarters();
    assertThat(Trials.verdict(starters, stage.id()).status()).isEqualTo(Status.TODO);
    Symptom.Hunt hunt = HuntJob.of(ENGINE, stage, starters).orElseThrow();
    assertThat(hunt.bugs()).hasSizeBetween(4, 6);
    assertThat(hunt.caught()).isZero();
    assertThat(Lesson.of(stage).task().replace('\n', ' '))
        .contains(List.of("four", "five", "six").get(hunt.bugs().size() - 4) + " with a planted");
  }

  @ParameterizedTest
  @MethodSource("stages")
  void theReferenceCatchesEveryBugWhateverTheLearnersGameIs(Stage stage) {
    Sources sources = COURSE.testReference().with(Trials.BASICS, "not Java");
    assertThat(Trials.verdict(sources, stage.id()).status()).isEqualTo(Status.PASSED);
  }

  @ParameterizedTest
  @MethodSource("stages")
  void theEarlierLessonsScenariosAreNotEnough(Stage stage) {
    Symptom.Hunt hunt = hunt(stage, Lesson.source(stage.subject()));
    assertThat(hunt.caught()).isBetween(1, hunt.bugs().size() - 1);
  }

  @ParameterizedTest
  @MethodSource("stages")
  void itsOwnLessonsScenariosAreTrueAndGiveNothingAway(Stage stage) {
    assertThat(hunt(stage, Lesson.source(stage)).caught()).isZero();
  }

  /** So a test that the kata accepts is also right about any game that the kata accepts. */
  @ParameterizedTest
  @MethodSource("stages")
  void theCourseAcceptsTheRightVersionsAndNoneOfTheBugs(Stage stage) {
    Stage subject = stage.subject();
    Versions versions = Versions.of(stage);
    Code game = new Code(COURSE, TestBuild.ours(Versions.tested(COURSE)));
    versions.right(1);
    assertThat(StageRun.firstFailure(subject, game, Scope.ALL.upToFirstFailure())).isEmpty();
    for (Versions.Bug bug : versions.bugs()) {
      versions.with(bug);
      assertThat(StageRun.firstFailure(subject, game, Scope.ALL.upToFirstFailure()))
          .as(bug.what())
          .isPresent();
    }
  }

  @Test
  void aHandoutsVersionsHoldNoLineOfAnAnswer() {
    Set<String> answers =
        Stream.of(COURSE.reference(), COURSE.second())
            .flatMap(TrackTest::lines)
            .filter(line -> line.length() > 20 && !line.startsWith("import "))
            .collect(toSet());
    answers.removeAll(lines(COURSE.starters()).collect(toSet()));
    Stream<String> handedOut =
        Resources.list("course/testing").stream()
            .flatMap(file -> Resources.text("course/testing/" + file).lines())
            .map(String::strip);
    assertThat(answers).hasSizeGreaterThan(100);
    assertThat(handedOut.filter(answers::contains)).isEmpty();
  }

  private static Stream<String> lines(Sources sources) {
    return sources.files().values().stream().flatMap(String::lines).map(String::strip);
  }

  private static Symptom.Hunt hunt(Stage stage, String scenarios) {
    return (Symptom.Hunt)
        new Hunter(stage, new GherkinSuite(stage, scenarios, Scope.ALL)).hunt().symptom();
  }
}
