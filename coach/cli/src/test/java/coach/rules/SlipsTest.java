package coach.rules;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.evidence.Wording;
import coach.proof.Trials;
import coach.result.Status;
import coach.result.Verdict;
import coach.source.Javac;
import coach.tree.Program;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule finds its slip in course/catalogue/slips.txt, and none finds one in right code. */
class SlipsTest {
  static Stream<Change> withACause() throws IOException {
    return Change.in("slips.txt").stream().filter(it -> it.data().value("cause").isPresent());
  }

  static Stream<Change> others() throws IOException {
    return Change.in("slips.txt").stream().filter(it -> it.data().value("cause").isEmpty());
  }

  @ParameterizedTest
  @MethodSource("withACause")
  void theVerdictHasTheCauseAndTheLine(Change slip) {
    Verdict verdict = Trials.explained(slip.sources(), slip.stage().id());

    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(Objects.requireNonNullElse(verdict.cause(), "none"))
        .isEqualTo(slip.data().value("cause").orElseThrow());
    assertThat(verdict.isPinpointed() ? Trials.lineOf(slip.sources(), verdict) : null)
        .isEqualTo(slip.data().value("line").orElse(null));
  }

  /** To run them all would take a minute, so these are only read. */
  @ParameterizedTest
  @MethodSource("others")
  void theRightRuleComesFirst(Change slip) {
    assertThat(
            Slips.suspected(
                new Program(COURSE, slip.sources(), Javac.defaultRelease()), slip.stage()))
        .startsWith(slip.rule());
  }

  @Test
  void everyRuleHasAnExample() throws IOException {
    assertThat(Change.in("slips.txt").stream().map(Change::rule))
        .containsAll(Wording.read("coach/rules/slips.txt").keySet());
  }

  @Test
  void noRuleSuspectsARightAnswer() {
    RightAnswers.READ.forEach(
        (name, program) ->
            assertThat(COURSE.stages())
                .as(name)
                .allSatisfy(stage -> assertThat(Slips.suspected(program, stage)).isEmpty()));
  }

  @Test
  void codeNestedTooDeepToReadKeepsItsVerdict() {
    Sources deep = Trials.body("turn-count", "int n = 1;\nreturn n" + " + n".repeat(1600) + ";");

    assertThat(Trials.explained(deep, "turn-count").status()).isEqualTo(Status.FAILED);
  }
}
