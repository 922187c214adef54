package coach.project;

import static org.assertj.core.api.Assertions.assertThat;

import coach.course.Sources;
import coach.proof.Trials;
import coach.proof.Variant;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Message;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any design passes, and a mistake costs its own stage. */
class ProgramsTest {
  private static final String BOARD =
      "for (int i = 0; i < 6; i++) { System.out.println(\". . . . . . .\"); }";

  static List<String> programs() {
    return Programs.forTheUsualGame();
  }

  static List<Variant> mistakes() {
    return Variant.in("project/mistakes");
  }

  private static String screen(Sources sources, String stage) {
    return Message.of(Trials.explained(sources, stage)).text().replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aRightProgramPasses(String name) {
    assertThat(Trials.notPassed(Programs.named(name), "project")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeCostsItsOwnStage(Variant mistake) {
    Sources sources = Programs.with(mistake);
    List<Verdict> all = Trials.ENGINE.check(sources, Trials.COURSE.track("project")).verdicts();
    String m = Message.of(Trials.explained(sources, mistake.stages().get(0).id())).text();
    System.out.println(
        "### "
            + mistake
            + " "
            + all.stream().filter(v -> v.status() == Status.FAILED).map(v -> v.id()).toList()
            + "\n"
            + m.replaceAll("(?s).*(Look at line.*?)(Your code printed|What your code).*|.*", "$1")
                .replaceAll("\\s+", " "));
    assertThat(
            all.stream().filter(verdict -> verdict.status() == Status.FAILED).map(Verdict::stage))
        .containsExactlyElementsOf(mistake.stages());
  }
}
