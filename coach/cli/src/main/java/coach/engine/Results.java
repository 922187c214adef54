package coach.engine;

import coach.result.Failure;
import coach.result.Verdict;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * The verdicts of the chosen stages, in order.
 *
 * @param notes problems that are no single stage's: with a whole file, or in code that none owns
 */
public record Results(List<Verdict> verdicts, List<Failure> notes) implements Serializable {
  public int passed() {
    return (int) verdicts.stream().filter(Verdict::passed).count();
  }

  /** The first stage that does not pass. */
  public Optional<Verdict> current() {
    return Verdict.current(verdicts.stream());
  }
}
