package coach.author;

import coach.check.Inputs;
import coach.check.Plain;
import coach.course.Resources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Ready sets of inputs. Each is the same in every run, and has the simplest first. */
public final class Samples {
  /** How many of the short rows of items are all tried, and how many longer ones are drawn. */
  private static final int ALL_SHORT = 1_000;

  private static final int DRAWN = 200;

  private Samples() {}

  /** These, in this order. */
  @SafeVarargs
  public static <T> Inputs<T> these(T... values) {
    List<T> all = new ArrayList<>();
    for (T value : values) {
      all.add(value);
    }
    return Inputs.of("input", all, List.of());
  }

  /** Every whole number from one to the other, and both of those. */
  public static Inputs<Integer> range(int from, int to) {
    return whole(IntStream.rangeClosed(from, to));
  }

  /** Some hundreds from -10,000 to 10,000. */
  public static Inputs<Integer> numbers() {
    return numbers(-10_000, 10_000);
  }

  /** Some hundreds of a range: those near 0, its ends and each power of ten, and others by lot. */
  public static Inputs<Integer> numbers(int from, int to) {
    LongStream near =
        LongStream.concat(
                LongStream.of(from, to),
                LongStream.iterate(10, power -> power * 10)
                    .limit(9)
                    .flatMap(it -> LongStream.of(it, -it)))
            .flatMap(it -> LongStream.rangeClosed(it - 2, it + 2));
    return whole(
        Stream.of(LongStream.rangeClosed(-20, 120), near, new Random(0).longs(DRAWN, from, to + 1L))
            .flatMapToLong(it -> it)
            .filter(it -> from <= it && it <= to)
            .mapToInt(it -> (int) it));
  }

  private static Inputs<Integer> whole(IntStream all) {
    return Inputs.of(
        "number",
        all.distinct()
            .boxed()
            .sorted(Comparator.comparingLong(it -> 2 * Math.abs((long) it) + (it < 0 ? 1 : 0)))
            .toList(),
        Facts.ofNumbers());
  }

  /** Whole numbers, halves, and numbers with two decimals. */
  public static Inputs<Double> decimals(int from, int to) {
    Stream<Double> halves =
        numbers(from, to).all().stream().limit(60).flatMap(it -> Stream.of((double) it, it + 0.5));
    Stream<Double> drawn =
        new Random(0)
            .longs(DRAWN, from * 100L, to * 100L + 1)
            .mapToObj(it -> it / 100.0)
            .sorted(Comparator.comparing(Math::abs));
    return Inputs.of(
        "number",
        Stream.of(halves, drawn, Stream.of((double) from, (double) to))
            .flatMap(it -> it)
            .filter(it -> it <= to)
            .distinct()
            .toList(),
        Facts.ofDecimals());
  }

  /** Words of small letters, none of them empty. */
  public static Inputs<String> words() {
    return text(
        Stream.concat(texts("abe", 3).all().stream(), lines("words")).filter(it -> !it.isEmpty()));
  }

  /** Those, and the empty text, capitals, digits, signs, sentences, and spaces in odd places. */
  public static Inputs<String> texts() {
    return text(
        Stream.of(texts("abAE 1!", 3).all().stream(), words().all().stream(), lines("texts"))
            .flatMap(it -> it));
  }

  /** Texts of just these characters, from the empty one up to this length. */
  public static Inputs<String> texts(String characters, int longest) {
    return text(
        rows(characters.chars().mapToObj(Character::toString).toList(), longest)
            .map(row -> String.join("", row)));
  }

  private static Stream<String> lines(String file) {
    return Resources.text("coach/author/" + file + ".txt")
        .lines()
        .flatMap(line -> Stream.of(line.split("\\|")));
  }

  private static Inputs<String> text(Stream<String> all) {
    return Inputs.of(
        "text",
        all.distinct().sorted(Comparator.comparingInt(String::length)).toList(),
        Facts.ofTexts());
  }

  /** Of up to ten numbers from -100 to 100, the empty one first. */
  public static Inputs<int[]> arrays() {
    return arrays(numbers(-100, 100));
  }

  public static Inputs<int[]> arrays(Inputs<Integer> items) {
    return Inputs.of(
        "array",
        lists(items).all().stream()
            .map(list -> list.stream().mapToInt(it -> it).toArray())
            .toList(),
        Facts.through(
            Facts.<Integer>ofRows("the array"),
            array -> IntStream.of(array).boxed().toList(),
            UnaryOperator.identity()));
  }

  /** Of up to ten such items, the empty one first. */
  public static <T> Inputs<List<T>> lists(Inputs<T> items) {
    return Inputs.of("list", rows(items.all(), 10).toList(), Facts.ofRows("the list"));
  }

  /** Tables of up to four rows and four columns, with at least one of each. */
  public static Inputs<int[][]> tables(Inputs<Integer> items) {
    Random dice = new Random(0);
    List<int[][]> all = new ArrayList<>();
    for (int i = 0; i < 2 * DRAWN; i++) {
      int choices = Math.min(items.all().size(), i < DRAWN ? 5 : Integer.MAX_VALUE);
      int[][] table = new int[1 + i % 4][1 + i / 4 % 4];
      Stream.of(table)
          .forEach(row -> Arrays.setAll(row, column -> items.all().get(dice.nextInt(choices))));
      all.add(table);
    }
    all.sort(Comparator.comparingInt(table -> table.length * table[0].length));
    return Inputs.of("table", all, Facts.ofTables());
  }

  /** Every pair, or else five thousand, for a method of two parameters. */
  public static <A, B> Pairs<A, B> pairs(Inputs<A> firsts, Inputs<B> seconds) {
    return Pairs.of(firsts, seconds);
  }

  /** For three parameters. */
  public static <A, B, C> Pairs<Pairs.Pair<A, B>, C> pairs(Pairs<A, B> firsts, Inputs<C> seconds) {
    return Pairs.of(firsts.inputs(), seconds);
  }

  /** For four, or for two objects that are each made of two. */
  public static <A, B, C, D> Pairs<Pairs.Pair<A, B>, Pairs.Pair<C, D>> pairs(
      Pairs<A, B> firsts, Pairs<C, D> seconds) {
    return Pairs.of(firsts.inputs(), seconds.inputs());
  }

  /** Calls on one object, which this makes. */
  public static <T> Sequences<T> sequences(Supplier<T> maker) {
    return new Sequences<>(List.of(maker), List.of());
  }

  public static <T, A> Sequences<T> sequences(Function<A, T> maker, Inputs<A> arguments) {
    return new Sequences<>(
        arguments.all().stream()
            .<Supplier<T>>map(it -> () -> maker.apply(Plain.fresh(it)))
            .toList(),
        List.of());
  }

  public static <T, A, B> Sequences<T> sequences(BiFunction<A, B, T> maker, Pairs<A, B> arguments) {
    return sequences(
        pair -> maker.apply(Plain.fresh(pair.first()), Plain.fresh(pair.second())),
        arguments.inputs());
  }

  /** Up to eight of these entries, in any order. An entry of several lines has \n between them. */
  public static Dialogues dialogues(String... entries) {
    return new Dialogues(
        rows(List.of(entries), 8)
            .map(row -> row.stream().flatMap(entry -> Stream.of(entry.split("\n", -1))).toList())
            .toList());
  }

  /** Each of these inputs, typed by itself: a list or an array with a line for each item. */
  public static Dialogues typing(Inputs<?> inputs) {
    return new Dialogues(inputs.all().stream().map(Dialogues::linesOf).toList());
  }

  /** Each pair, typed as two lines. */
  public static Dialogues typing(Pairs<?, ?> pairs) {
    return typing(pairs.inputs());
  }

  /** All the short rows of the first few items; then each item alone; then longer rows, by lot. */
  static <T> Stream<List<T>> rows(List<T> items, int longest) {
    List<T> few = items.size() <= 9 ? items : items.subList(0, 5);
    Set<List<T>> all = new LinkedHashSet<>();
    for (List<List<T>> level = List.of(List.of());
        !level.isEmpty()
            && level.get(0).size() <= longest
            && all.size() + level.size() <= ALL_SHORT; ) {
      all.addAll(level);
      level =
          level.stream()
              .flatMap(
                  row ->
                      few.stream()
                          .map(item -> Stream.concat(row.stream(), Stream.of(item)).toList()))
              .toList();
    }
    items.stream()
        .limit(longest > 0 ? DRAWN : 0)
        .forEach(item -> all.add(Collections.singletonList(item)));
    Random dice = new Random(0);
    for (int i = 0; i < DRAWN && longest > 0 && !items.isEmpty(); i++) {
      all.add(dice.ints(1 + dice.nextInt(longest), 0, items.size()).mapToObj(items::get).toList());
    }
    return all.stream().sorted(Comparator.comparingInt(List::size));
  }
}
