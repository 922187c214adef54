package coach.maven;

import coach.course.BadInput;
import coach.course.Choice;
import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Code;
import coach.verdict.Look;
import coach.verdict.Mistake;
import coach.verdict.Screen;
import coach.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Checks the chosen stages in order for Maven, and stops at the first that does not pass. */
public final class Walk {
  private final List<Stage> chosen;
  private final List<Verdict> verdicts = new ArrayList<>();
  private final Code code;

  private Walk(List<Stage> chosen) {
    this.chosen = chosen;
    this.code = Code.onClassPath(chosen.get(0));
  }

  /** A test for each stage that is reached. -Dtrack, -Dthrough and -Dstage choose among them. */
  public static Stream<DynamicTest> throughTheStages() {
    String tracks = System.getProperty("track", "");
    Choice choice =
        new Choice(
            tracks.isBlank() ? List.of() : List.of(tracks.split(",")),
            System.getProperty("through", ""),
            System.getProperty("stage", ""));
    try {
      Walk walk = new Walk(choice.stages());
      return walk.chosen.stream()
          .takeWhile(stage -> walk.verdicts.stream().allMatch(Verdict::passed))
          .map(stage -> DynamicTest.dynamicTest(stage.title(), () -> walk.check(stage)));
    } catch (BadInput e) {
      LastWord.leave(e.getMessage() + "\n");
      throw e;
    }
  }

  private void check(Stage stage) {
    Verdict verdict = Judge.judge(stage, code);
    verdicts.add(verdict);
    if (verdict.passed() && verdicts.size() < chosen.size()) {
      return;
    }
    String screen = new Screen(chosen, verdicts).text();
    boolean willBeShown = LastWord.leave(screen);
    if (!verdict.passed()) {
      throw new Mistake(
          verdict, willBeShown ? stage.title() + " is next. See below." : "\n" + screen);
    } else if (!willBeShown) {
      System.out.print(Look.detect().show(screen));
    }
  }
}
