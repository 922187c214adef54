package coach.trace;

import java.util.List;
import java.util.stream.Stream;

/** Something that a call did: one row, or a whole loop. */
sealed interface Happening permits Step, LoopRun {
  /** Its rows, and those of the calls that were followed from them, in order. */
  Stream<Step> steps();

  static Stream<Step> stepsOf(List<Happening> nodes) {
    return nodes.stream().flatMap(Happening::steps);
  }

  static boolean isMarked(List<Happening> nodes) {
    return stepsOf(nodes).anyMatch(step -> step.isMarked);
  }
}
