package coach.proof;

import static coach.proof.Trials.COURSE;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.course.Stage;
import coach.engine.Insights;
import coach.engine.Verdicts;
import coach.result.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The inputs of course/catalogue/evidence, each with what its screen must say. */
class EvidenceTest {
  static List<Variant> inputs() {
    return Variant.in("evidence");
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void saysWhatWasSeenAndBlamesNoRightLine(Variant input) {
    Stage stage = input.stages().get(0);
    Sources sources = Unseen.withImports(input.sources(), stage.file());
    Verdict verdict = Trials.explained(sources, stage.id());

    assertThat(verdict.cause()).contains(input.value("says").orElseThrow());
    assertThat(verdict.isPinpointed() ? Trials.lineOf(sources, verdict) : "no line")
        .contains(input.value("line").orElse("//!"));
  }

  @Test
  void aStageThatCallsAWrongOneShowsItsOwnFaultAtItsOwnLine() {
    Sources sources =
        Trials.with(
            Trials.body("turn-count", "return missing;"),
            "current-player",
            "public static String currentPlayer(String[] board) {\nreturn turnCount(board) % 3 == 0 ? \"X\" : \"O\";\n}");
    Verdicts verdicts = Trials.ENGINE.verdictsOn(sources);
    Verdict verdict =
        new Insights(Trials.ENGINE, verdicts)
            .inDepth(verdicts.verdict(COURSE.find("current-player")));

    assertThat(Trials.lineOf(sources, verdict)).contains("% 3");
    assertThat(verdict.cause()).endsWith("it has a mistake of its own.");
    assertThat(verdict.failure().trace()).isNotNull();
    assertThat(verdict.failure().toString()).doesNotContain("LinkageError");
  }
}
