package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Symptom;

/** Says which of the planted bugs a learner's tests have caught, and which test caught each. */
public final class HuntText {
  private static final String CAUGHT = "caught  ";

  private HuntText() {}

  /** For a stage that passes, which has no failure to show it. */
  public static String of(Symptom.Hunt hunt) {
    return headline(hunt) + "\n\n" + table(hunt);
  }

  public static String headline(Symptom.Hunt hunt) {
    return "Your "
        + hunt.noun()
        + "s pass on right code. Planted bugs: "
        + hunt.caught()
        + " of "
        + hunt.bugs().size()
        + " caught.";
  }

  /** A line for each bug. */
  public static String table(Symptom.Hunt hunt) {
    int width =
        hunt.bugs().stream()
                .filter(bug -> bug.caughtBy() != null)
                .mapToInt(bug -> bug.what().length())
                .max()
                .orElse(0)
            + 2;
    return hunt.bugs().stream().map(bug -> row(bug, width)).collect(joining("\n"));
  }

  private static String row(Symptom.Hunt.Bug bug, int width) {
    String test = bug.caughtBy();
    if (test == null) {
      return Colour.RED.on("hiding") + "  ?";
    }
    return Colour.GREEN.on(CAUGHT.strip())
        + "  "
        + Text.cut(
            Text.pad(bug.what(), width) + "by " + Escape.line(test), Text.WIDTH - CAUGHT.length());
  }
}
