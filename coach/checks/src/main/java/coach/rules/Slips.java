package coach.rules;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.evidence.Bench;
import coach.evidence.Finding;
import coach.evidence.Wording;
import coach.tree.Node;
import coach.tree.Program;
import coach.tree.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Proposes causes from the source. A rule speaks only of the stage's own code, and only if its line
 * ran on the failing input. The words are in {@code slips.txt}.
 */
public final class Slips {
  private static final Map<String, Wording> WORDS = Wording.read("coach/rules/slips.txt");

  /** Wrong in any Java program. */
  private static final List<Reading.Rule> TRAPS =
      Stream.of(
              StatementSlips.RULES,
              VariableSlips.RULES,
              LoopSlips.RULES,
              ValueSlips.RULES,
              ObjectSlips.RULES)
          .flatMap(List::stream)
          .toList();

  private static final double WEIGHT = 0.9;

  /** Just enough to put the rules in the order of their words. */
  private static final double FOR_EACH_RANK = 0.0001;

  private Slips() {}

  public static List<Finding> of(Bench bench) {
    List<Finding> found = new ArrayList<>(by(TRAPS, Finding.Source.TRAP, bench));
    found.addAll(by(CourseRules.of(bench.stage().course()).slips(), Finding.Source.COURSE, bench));
    List<Node> memory =
        bench.program().members().stream()
            .filter(
                field ->
                    bench.needsHistory()
                        && VariableSlips.remembers(field)
                        && Variables.reads(field).stream().anyMatch(bench.shown()::reached))
            .toList();
    if (memory.size() == 1) {
      found.add(
          Finding.of(
              Finding.Source.TRAP,
              requireNonNull(WORDS.get("right-alone")),
              memory.get(0).place(),
              WEIGHT,
              memory.get(0)));
    }
    return found;
  }

  private static List<Finding> by(List<Reading.Rule> rules, Finding.Source source, Bench bench) {
    return new Reading(bench.program(), bench.stage(), words(bench.stage()), bench.failure())
        .by(rules).stream()
            .filter(it -> bench.shown().reached(it.node()))
            .map(
                it ->
                    new Finding(
                        source,
                        it.wording().id(),
                        it.isOnTheLine() ? it.node().place() : null,
                        it.words(),
                        WEIGHT - FOR_EACH_RANK * it.wording().rank(),
                        null))
            .toList();
  }

  /** What a course knows is more particular than a trap, and so goes first. */
  private static Map<String, Wording> words(Stage stage) {
    return Wording.both(CourseRules.of(stage.course()).slipWords(), WORDS);
  }

  /** The ids of the rules that fit this code, whether or not it fails. */
  public static List<String> suspected(Program program, Stage stage) {
    return new Reading(program, stage, words(stage), null)
            .by(
                Stream.concat(TRAPS.stream(), CourseRules.of(stage.course()).slips().stream())
                    .toList())
            .stream()
            .map(it -> it.wording().id())
            .toList();
  }
}
