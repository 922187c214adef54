package coach.check;

import coach.result.Input;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Everything that a check tries, simplest first, and the words to explain a failure with.
 *
 * @param noun what one of them is called
 * @param describe puts an input into a call whose parts are named in braces
 * @param simpler the inputs to try in place of one that fails, to find a shorter way to show it
 */
public record Inputs<I>(
    String noun,
    List<I> all,
    BiFunction<String, I, Input> describe,
    Supplier<Clues<I>> clues,
    Function<I, Stream<I>> simpler) {
  public Inputs(
      String noun, List<I> all, BiFunction<String, I, Input> describe, Supplier<Clues<I>> clues) {
    this(noun, all, describe, clues, input -> Stream.empty());
  }

  public Inputs<I> where(Predicate<I> keep) {
    return new Inputs<>(noun, all.stream().filter(keep).toList(), describe, clues, simpler);
  }
}
