package coach.engine;

import static coach.proof.Trials.BASICS;
import static coach.proof.Trials.body;
import static coach.proof.Trials.edited;
import static org.assertj.core.api.Assertions.assertThat;

import coach.build.Build;
import coach.course.Course;
import coach.judge.Judge;
import coach.sandbox.Code;
import coach.sandbox.Footprint;
import coach.source.Kit;
import coach.source.Sources;
import coach.source.Swap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A pass is taken over only by code that would run in just the same way. */
class PassesTest {
  private static Code compiled(Sources sources) {
    return Build.checked(sources.where(BASICS::equals), 17).code();
  }

  private static Footprint passOf(String stage, Sources sources) {
    Code code = compiled(sources);
    code.recording().start();
    assertThat(Judge.judge(Course.find(stage), code).passed()).isTrue();
    return code.recording().partOf(code.footprint());
  }

  @Test
  void onlyWhatRanCounts() {
    Footprint draw = passOf("draw", edited(BASICS, "first", "one"));

    assertThat(draw.isIn(compiled(body("winner", "\n\nreturn null;")))).isTrue();
    assertThat(draw.isIn(compiled(body("full", "return true;")))).as("a callee").isFalse();
    assertThat(draw.isIn(compiled(edited(BASICS, "{2, 4, 6}", "{2, 4, 7}"))))
        .as("a table")
        .isFalse();
    assertThat(draw.isIn(compiled(edited(BASICS, "equals(\" \")", "equals(\"\")"))))
        .as("a string")
        .isFalse();
  }

  @Test
  void aLambdaCountsByItsBodyAndNotByItsNumber() {
    String java =
        "return java.util.stream.IntStream.range(0, 9).allMatch(i -> %sisPositionTaken(board, i));";
    Sources right = body("full", java.formatted(""));
    Footprint full = passOf("full", right);

    assertThat(full.isIn(compiled(Swap.of(right, Kit.second(), List.of(Course.find("won"))))))
        .isTrue();
    assertThat(full.isIn(compiled(body("full", java.formatted("!"))))).isFalse();
  }

  @Test
  void eachWorkerIsToldOfAPassOnce() {
    Passes passes = new Passes();
    Map<String, Integer> seen = new HashMap<>();
    Footprint first = new Footprint(Map.of("a", "1"));
    Footprint second = new Footprint(Map.of("a", "2"));

    passes.add("won", first);
    assertThat(passes.news("won", seen)).containsExactly(first);
    passes.add("won", second);
    assertThat(passes.news("won", seen)).containsExactly(second);
    assertThat(passes.news("draw", seen)).isEmpty();
    assertThat(passes.news("won", new HashMap<>())).containsExactly(first, second);
  }

  @Test
  void aNewOverrideCounts() {
    String java = "return turnCount(board) == 9 && new Object() { %s }.toString() != null;";
    Footprint full = passOf("full", body("full", java.formatted("")));

    assertThat(
            full.isIn(
                compiled(
                    body("full", java.formatted("public String toString() { return null; }")))))
        .isFalse();
  }
}
