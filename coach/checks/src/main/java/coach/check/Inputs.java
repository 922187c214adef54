package coach.check;

import coach.result.Input;
import java.util.List;
import java.util.Map;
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

  /** Inputs of which the call is found out by watching, and each of which has this Java. */
  public static <I> Inputs<I> of(String noun, List<I> all, List<Fact<I>> facts) {
    return new Inputs<>(
        noun,
        all,
        (call, input) ->
            new Input(
                call,
                Map.of("input", Plain.java(input, String::valueOf)),
                Input.Picture.NONE,
                Input.Typing.NONE,
                Input.Then.NOTHING),
        () -> new Clues<>(facts, List.of(), List.of(), List.of()));
  }

  /** These, and then the others. */
  public Inputs<I> and(Inputs<I> others) {
    return new Inputs<>(
        noun,
        Stream.concat(all.stream(), others.all.stream()).distinct().toList(),
        describe,
        clues,
        simpler);
  }

  /** Something else in the place of each, such as an array of strings for a list. */
  public <T> Inputs<T> map(Function<I, T> change) {
    return of("input", all.stream().map(change).toList(), List.of());
  }

  public Inputs<I> where(Predicate<I> keep) {
    return new Inputs<>(noun, all.stream().filter(keep).toList(), describe, clues, simpler);
  }
}
