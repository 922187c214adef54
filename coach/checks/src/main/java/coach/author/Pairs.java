package coach.author;

import coach.check.Fact;
import coach.check.Inputs;
import coach.check.Plain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/** Inputs for a method of two parameters. */
public record Pairs<A, B>(Inputs<Pair<A, B>> inputs) {
  private static final int MOST = 5_000;

  /** The two arguments of one call. */
  public record Pair<A, B>(A first, B second) {
    @Override
    public String toString() {
      return "("
          + Plain.java(first, String::valueOf)
          + ", "
          + Plain.java(second, String::valueOf)
          + ")";
    }
  }

  /** Where there are too many, half are the simplest, and half are drawn by lot. */
  static <A, B> Pairs<A, B> of(Inputs<A> firsts, Inputs<B> seconds) {
    int rows = firsts.all().size();
    int columns = seconds.all().size();
    int simplest = (long) rows * columns <= MOST ? rows * columns : MOST / 2;
    Set<List<Integer>> chosen = new LinkedHashSet<>();
    for (int sum = 0; chosen.size() < simplest; sum++) {
      for (int row = Math.max(0, sum - columns + 1); row <= Math.min(sum, rows - 1); row++) {
        chosen.add(List.of(row, sum - row));
      }
    }
    Random dice = new Random(0);
    while (chosen.size() < Math.min(MOST, (long) rows * columns)) {
      chosen.add(List.of(dice.nextInt(rows), dice.nextInt(columns)));
    }
    boolean areAlike = firsts.noun().equals(seconds.noun());
    List<Fact<Pair<A, B>>> facts =
        new ArrayList<>(
            List.of(
                new Fact<>(
                    "the two are equal", pair -> Objects.deepEquals(pair.first(), pair.second()))));
    if (!firsts.noun().equals("pair")) { // "The first first number" would tell nobody anything.
      facts.addAll(
          Facts.through(
              firsts.clues().get().facts(),
              Pair::first,
              words -> areAlike ? words.replaceFirst("^the ", "the first ") : words));
      facts.addAll(
          Facts.through(
              seconds.clues().get().facts(),
              Pair::second,
              words -> areAlike ? words.replaceFirst("^the ", "the second ") : words));
    }
    return new Pairs<>(
        Inputs.of(
            "pair",
            chosen.stream()
                .sorted(Comparator.comparingInt(at -> at.get(0) + at.get(1)))
                .map(
                    at -> new Pair<A, B>(firsts.all().get(at.get(0)), seconds.all().get(at.get(1))))
                .toList(),
            facts));
  }

  /** Something else in the place of each pair, such as a record of the test's own. */
  public <T> Inputs<T> map(BiFunction<A, B, T> change) {
    return inputs.map(pair -> change.apply(pair.first(), pair.second()));
  }

  public Pairs<A, B> where(BiPredicate<A, B> keep) {
    return new Pairs<>(inputs.where(pair -> keep.test(pair.first(), pair.second())));
  }
}
