package coach.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Watches code that is over its limit for a little longer, to find the loop that never ends. The
 * limit itself most often falls inside some harmless method that the loop calls.
 */
final class Overtime {
  private final Frames learner;
  private int stepsLeft;

  /** The frames that were on the stack at every step so far, outermost first. */
  private List<StackTraceElement> common = List.of();

  /** For each depth, the first line at which a loop went round. */
  private final Map<Integer, Integer> loops = new HashMap<>();

  Overtime(Frames learner, boolean stepsAreSlow) {
    this.learner = learner;
    stepsLeft = stepsAreSlow ? 40 : 3000;
  }

  /** Takes one step, and gives the frames to blame once it has seen enough. */
  Optional<StackTraceElement[]> watch(int loopLine) {
    StackTraceElement[] trace = new Throwable().getStackTrace();
    List<StackTraceElement> frames = new ArrayList<>(learner.own(trace));
    if (Stop.isDeep(trace) || frames.isEmpty()) {
      return Optional.of(trace);
    }
    Collections.reverse(frames);
    int depth = 0;
    while (depth < Math.min(common.size(), frames.size())
        && common.get(depth).getMethodName().equals(frames.get(depth).getMethodName())) {
      depth++;
    }
    common = depth == 0 ? frames : frames.subList(0, depth);
    if (loopLine > 0) {
      loops.merge(frames.size(), loopLine, Math::min);
    }
    if (--stepsLeft > 0) {
      return Optional.empty();
    }
    StackTraceElement last = common.get(common.size() - 1);
    int line = loops.getOrDefault(common.size(), last.getLineNumber());
    return Optional.of(
        new StackTraceElement[] {
          new StackTraceElement(last.getClassName(), last.getMethodName(), last.getFileName(), line)
        });
  }
}
