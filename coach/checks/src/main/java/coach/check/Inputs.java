package coach.check;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Everything that a check tries, simplest first, and the words to explain a failure with.
 *
 * @param noun what one of them is called
 */
public record Inputs<I>(
    String noun, List<I> all, Function<I, Exhibit> exhibit, Supplier<Clues<I>> clues) {
  public Inputs<I> where(Predicate<I> keep) {
    return new Inputs<>(noun, all.stream().filter(keep).toList(), exhibit, clues);
  }
}
