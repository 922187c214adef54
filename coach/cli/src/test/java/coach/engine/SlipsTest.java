package coach.engine;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Sources;
import coach.course.Stage;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.result.Status;
import coach.result.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of catalogue/slips is made in a beginner's solution, and costs its own stage alone. */
class SlipsTest {
  static List<Variant> slips() {
    return Variant.in("slips");
  }

  /** A whole track for each would take too long for every build. -Dslips=all tries them all. */
  static Stream<Variant> judged() {
    boolean all = System.getProperty("slips", "").equals("all");
    return slips().stream().filter(slip -> all || slip.value("always").isPresent());
  }

  private static Sources made(Variant slip) {
    List<String> texts = slip.data().texts();
    return Trials.edited(
        Trials.beginner(), slip.stages().get(0).file(), texts.get(0), texts.get(1));
  }

  @ParameterizedTest
  @MethodSource("slips")
  void stopsNoOtherStageFromCompiling(Variant slip) {
    Stage stage = slip.stages().get(0);
    Build build = Build.checked(COURSE, made(slip).neededFor(stage), Engine.defaultRelease());
    assertThat(COURSE.stages())
        .filteredOn(each -> !each.equals(stage) && build.against(each).isPresent())
        .extracting(Stage::id)
        .isEqualTo(slip.data().values("breaks"));
  }

  @ParameterizedTest
  @MethodSource("judged")
  void costsOneStage(Variant slip) {
    Stage stage = slip.stages().get(0);
    Sources sources = made(slip);
    int last = slip.value("through").map(id -> COURSE.find(id).number()).orElse(Integer.MAX_VALUE);
    List<Stage> stages =
        COURSE.track(stage.track()).stream().filter(each -> each.number() <= last).toList();
    assertThat(ENGINE.check(sources, stages).verdicts())
        .as(slip.value("what").orElseThrow())
        .filteredOn(
            verdict -> verdict.status() != Status.PASSED && verdict.status() != Status.CARRIED)
        .extracting(Verdict::id)
        .containsExactly(stage.id());
  }
}
