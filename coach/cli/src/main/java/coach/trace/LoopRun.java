package coach.trace;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A loop as it ran. Each round begins with its head; the last may be only the test that ends it.
 */
final class LoopRun implements Happening {
  final Site.Loop site;
  final List<List<Happening>> rounds = new ArrayList<>();

  /** The names of the variables that are declared inside it. */
  final Set<String> locals = new HashSet<>();

  /** How many rounds reached the body. */
  int passes;

  /** How many passes came before the first that is kept. */
  int forgotten;

  /** How many items a for-each loop has, or 0. */
  int items;

  /** Whether the run was stopped for going round this loop. */
  boolean isEndless;

  LoopRun(Site.Loop site) {
    this.site = site;
  }

  List<Happening> latest() {
    return rounds.get(rounds.size() - 1);
  }

  Step head(int round) {
    return (Step) rounds.get(round).get(0);
  }

  @Override
  public Stream<Step> steps() {
    return rounds.stream().flatMap(Happening::stepsOf);
  }
}
