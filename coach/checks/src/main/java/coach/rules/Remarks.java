package coach.rules;

import coach.course.Stage;
import coach.evidence.Wording;
import coach.result.Remark;
import coach.tree.Node;
import coach.tree.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a mentor would say of code that passes. The words are in {@code remarks.txt}. A stage's
 * {@code allows} lines name the remarks that its own lesson, hints or reference would earn.
 */
public final class Remarks {
  private static final Map<String, Wording> WORDS = Wording.read("coach/rules/remarks.txt");
  private static final List<Reading.Rule> RULES =
      Stream.of(BranchRemarks.RULES, LoopRemarks.RULES, TidinessRemarks.RULES)
          .flatMap(List::stream)
          .toList();

  private Remarks() {}

  /** The ids of all that could be said of this code, even where one remark would cover another. */
  public static List<String> earned(Program program, Stage stage) {
    return all(program, stage).stream().map(it -> it.wording().id()).toList();
  }

  private static List<Reading.Suspicion> all(Program program, Stage stage) {
    CourseRules own = CourseRules.of(stage.course());
    return new Reading(program, stage, Wording.both(own.remarkWords(), WORDS), null)
        .by(Stream.concat(own.remarks().stream(), RULES.stream()).toList());
  }

  /** The most valuable comes first. A line gets one remark, and a method one of each kind. */
  public static List<Remark> on(Program program, Stage stage) {
    List<Reading.Suspicion> kept = new ArrayList<>();
    for (Reading.Suspicion next : all(program, stage)) {
      if (kept.stream().noneMatch(earlier -> covers(earlier, next))) {
        kept.add(next);
      }
    }
    return kept.stream()
        .map(
            it ->
                new Remark(
                    it.wording().id(),
                    it.node().place(),
                    it.words().toString(),
                    it.wording().example()))
        .toList();
  }

  /** There is no use in polishing a method that is to be written anew. */
  private static boolean covers(Reading.Suspicion earlier, Reading.Suspicion next) {
    Node method = earlier.node().method();
    return earlier.node().place().equals(next.node().place())
        || (method.holds(next.node())
            && (earlier.wording().equals(next.wording())
                || earlier.wording().id().startsWith("spelt-out")));
  }
}
