package coach.proof;

import static coach.proof.Trials.COURSE;
import static coach.proof.Trials.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Stage;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Screen;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mistake of the catalogue is caught at the first stage where it can show, with its cause. */
class MistakesTest {
  static Stream<Variant> mistakes() {
    return Variant.in("mistakes").stream().filter(mistake -> mistake.value("caught").isPresent());
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void isCaughtAndExplained(Variant mistake) {
    Stage caught = COURSE.find(mistake.value("caught").orElseThrow());
    Verdicts judged = ENGINE.verdictsOn(mistake.sources());
    assertThat(COURSE.stages().subList(mistake.stages().get(0).number() - 1, caught.number() - 1))
        .allMatch(stage -> judged.asItStands(stage).passed());

    Verdict verdict = new Insights(ENGINE, judged).withLine(judged.asItStands(caught));
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(verdict.cause()).isEqualTo(mistake.value("cause").orElse(null));
    assertThat(verdict.isPinpointed() ? Trials.lineOf(mistake.sources(), verdict) : null)
        .isEqualTo(mistake.value("line").orElse(null));
    String screen = new Screen(List.of(caught), List.of(verdict)).text();
    assertThat(screen.lines()).hasSizeLessThanOrEqualTo(38).allMatch(line -> line.length() <= 80);
  }
}
