package coach.proof;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static coach.proof.Trials.before;
import static coach.proof.Trials.verdict;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Lesson;
import coach.course.Signature;
import coach.course.Sources;
import coach.course.Stage;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import coach.source.Outline;
import coach.source.Ownership;
import coach.source.Swap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Both solutions pass, and no starter does. */
class SolutionsTest {
  static List<Stage> stages() {
    return COURSE.stages();
  }

  @Test
  void theReferencePassesEveryStage() {
    List<Stage> all = COURSE.withElectives().stream().filter(it -> !it.isTesting()).toList();
    assertThat(ENGINE.check(COURSE.reference(), all).verdicts())
        .hasSameSizeAs(all)
        .allMatch(Verdict::passed);
  }

  @Test
  void theSecondSolutionPassesEveryStage() {
    assertThat(ENGINE.check(COURSE.second(), stages()).verdicts())
        .hasSameSizeAs(stages())
        .allMatch(Verdict::passed);
  }

  @ParameterizedTest
  @MethodSource("stages")
  void aStarterIsTodoOnTopOfTheEarlierStages(Stage stage) {
    Verdict verdict = verdict(before(stage), stage.id());
    assertThat(verdict.status()).isEqualTo(Status.TODO);
    assertThat(Message.of(verdict).text()).startsWith(Lesson.of(stage).task());
  }

  @ParameterizedTest
  @MethodSource("stages")
  void aStarterFailsItsOwnTests(Stage stage) {
    assertThat(verdict(Trials.begun(before(stage), stage), stage.id()).status())
        .isEqualTo(Status.FAILED);
  }

  @ParameterizedTest
  @MethodSource("stages")
  void aReferenceNeedsOnlyTheEarlierStages(Stage stage) {
    Sources sources = Swap.of(before(stage), COURSE.reference(), List.of(stage));
    Ownership ownership =
        new Ownership(
            Outline.of(COURSE, stage.file(), sources.text(stage.file()).orElseThrow())
                .orElseThrow());
    Set<String> used =
        ownership.of(List.of(stage)).stream()
            .flatMap(member -> member.names().stream())
            .map(name -> name.replace("(", ""))
            .collect(toSet());
    Set<String> known =
        stages().subList(0, stage.number()).stream()
            .flatMap(each -> each.members().stream())
            .map(Signature::name)
            .collect(toSet());
    Stream<Signature> later =
        stages().stream()
            .filter(each -> each.file().equals(stage.file()))
            .flatMap(each -> each.members().stream());
    assertThat(later.map(Signature::name).filter(used::contains)).isSubsetOf(known);
    assertThat(Build.trusted(COURSE, sources.neededFor(stage), 17).broken()).isEmpty();
  }

  @Test
  void aMissingFileIsNeverAPass() {
    Sources sources = COURSE.reference().where(file -> !file.equals(BASICS));
    assertThat(ENGINE.check(sources, COURSE.track("basics")).verdicts())
        .allMatch(verdict -> verdict.status() == Status.TODO);
  }
}
