package coach.trace;

import java.util.List;
import java.util.stream.Stream;

/** Something that a call did: one row, or a whole loop. */
sealed interface Node permits Step, LoopRun {
  /** Its rows, and those of the calls that were followed from them, in order. */
  Stream<Step> steps();

  static Stream<Step> stepsOf(List<Node> nodes) {
    return nodes.stream().flatMap(Node::steps);
  }

  static boolean isMarked(List<Node> nodes) {
    return stepsOf(nodes).anyMatch(step -> step.isMarked);
  }
}
