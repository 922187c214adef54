package coach.engine;

import coach.verdict.Finding;
import coach.verdict.Verdict;
import java.util.List;
import java.util.Optional;

/**
 * The verdicts of the chosen stages, in order.
 *
 * @param notes problems that are no single stage's: with a whole file, or in code that none owns
 */
public record Results(List<Verdict> verdicts, List<Finding> notes) {
  public int passed() {
    return (int) verdicts.stream().filter(Verdict::passed).count();
  }

  /** The first stage that does not pass. */
  public Optional<Verdict> current() {
    return verdicts.stream().filter(verdict -> !verdict.passed()).findFirst();
  }
}
