package coach.engine;

import coach.course.Stage;
import coach.judge.Judge;
import coach.sandbox.Code;
import coach.sandbox.Footprint;
import coach.verdict.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Spares the judge code that it has passed before. Most of a file is the same from one save to the
 * next, and short methods often compile to the same thing for many students.
 */
final class Passes {
  private static final int KEPT_FOR_A_STAGE = 100;

  private final Map<Stage, Deque<Footprint>> passed = new HashMap<>();

  Verdict judge(Stage stage, Code code) {
    Deque<Footprint> known = passed.computeIfAbsent(stage, each -> new ArrayDeque<>());
    if (known.stream().anyMatch(footprint -> footprint.isIn(code))) {
      return Judge.pass(stage, code);
    }
    code.recording().start();
    Verdict verdict = Judge.judge(stage, code);
    if (verdict.passed()) {
      known.addFirst(code.recording().partOf(code.footprint()));
      if (known.size() > KEPT_FOR_A_STAGE) {
        known.removeLast();
      }
    }
    return verdict;
  }
}
