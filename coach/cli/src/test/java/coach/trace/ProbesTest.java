package coach.trace;

import static coach.proof.Trials.COURSE;
import static coach.trace.Traces.ofBody;
import static org.assertj.core.api.Assertions.assertThat;

import coach.engine.TraceJob;
import coach.engine.Verdicts;
import coach.proof.Trials;
import coach.proof.Variant;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Probes change nothing. There is a trace only if the probed run ended as the real one did. */
class ProbesTest {
  static Stream<Variant> someMistakes() {
    List<Variant> all = Variant.in("mistakes");
    return IntStream.range(0, all.size())
        .filter(i -> Boolean.getBoolean("all") || i % 12 == 0)
        .mapToObj(all::get);
  }

  @ParameterizedTest
  @MethodSource("someMistakes")
  void aMistakeFailsAlikeEachTime(Variant mistake) {
    String stage = mistake.value("caught").orElse(mistake.stages().get(0).id());
    assertThat(Traces.text(mistake.sources(), stage))
        .isEqualTo(Traces.text(mistake.sources(), stage));
  }

  @Test
  void everyKindOfStatementTakesProbes() throws IOException {
    Traces.assertIs(
        "statements",
        ofBody(
            "input-to-index",
            """
        final String one = "1";
        byte small = one == "1" ? 1 : 2;
        Object held = input;
        if (!(held instanceof String text)) return -1;
        int n;
        outer:
        for (int i = 0; ; i++)
          switch (i) {
            case 0: continue outer;
            default: n = i; break outer;
          }
        do n--; while (n > 0);
        n += switch (n) { case 0 -> { yield 5; } default -> 6; };
        try {
          Integer.parseInt("x");
        } catch (NumberFormatException e) {
          n++;
        } finally {
          n *= 2;
        }
        return(n + (int) text.chars().filter(c -> c > 0).count());"""));
  }

  @Test
  void javasWordsForANullAreTheSame() {
    assertThat(
            ofBody(
                "input-to-index",
                """
        String none = null;
        try {
          return none.equals(input) ? 1 : 2;
        } catch (NullPointerException e) {
          return e.getMessage().contains("\\"none\\" is null") ? 77 : 88;
        }"""))
        .contains("null.equals(\"1\")", "gives 77");
  }

  @Test
  void showingAnObjectRunsNoneOfItsCode() {
    assertThat(
            ofBody(
                "input-to-index",
                """
        class Spy {
          int asked;
          public String toString() { return "" + asked++; }
          public int hashCode() { return asked++; }
          public boolean equals(Object other) { return asked++ > 0; }
        }
        Spy spy = new Spy();
        List<Spy> spies = List.of(spy);
        return 40 + spy.asked;"""
                    .replace("List", "java.util.List")))
        .contains("spies = [Spy(0)]", "gives 40");
  }

  @Test
  void aLearnerMayUseTheNamesThatProbesWould() {
    assertThat(ofBody("input-to-index", "int probe$ = 3, coach = 4;\nreturn probe$ + coach;"))
        .contains("gives 7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "coach.trace.ProbeCalls.leave();",
        "probe$.P.leave();",
        "new java.io.File(\"x\").exists();"
      })
  void codeThatIsRefusedIsNotTraced(String statement) {
    Verdicts verdicts = Trials.ENGINE.verdictsOn(Trials.body("display-board", statement));
    assertThat(TraceJob.ask(Trials.ENGINE, verdicts, COURSE.find("display-board"))).isEmpty();
  }
}
