package coach.author;

import coach.check.Fact;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What failing inputs of the ready sets may have in common. Each is worded to follow "only when".
 */
final class Facts {
  private Facts() {}

  static List<Fact<Integer>> ofNumbers() {
    return List.of(
        new Fact<>("the number is 0", it -> it == 0),
        new Fact<>("the number is negative", it -> it < 0),
        new Fact<>("the number is even", it -> it % 2 == 0),
        new Fact<>("the number is odd", it -> it % 2 != 0),
        new Fact<>("the number has one digit", it -> Math.abs((long) it) < 10),
        new Fact<>("the number has several digits", it -> Math.abs((long) it) >= 10),
        new Fact<>("the number is a multiple of 3", it -> it % 3 == 0),
        new Fact<>("the number is a multiple of 5", it -> it % 5 == 0),
        new Fact<>("the number ends in 0", it -> it % 10 == 0),
        new Fact<>("the number is a multiple of 100", it -> it % 100 == 0));
  }

  static List<Fact<Double>> ofDecimals() {
    return List.of(
        new Fact<>("the number is negative", it -> it < 0),
        new Fact<>("the number is not whole", it -> it % 1 != 0));
  }

  static List<Fact<String>> ofTexts() {
    return List.of(
        text("is empty", ""),
        text("has one character", "."),
        text("has a capital letter", ".*[A-Z].*"),
        text("has a digit", ".*\\d.*"),
        text("has a space", ".* .*"),
        text("begins or ends with a space", " .*|.* "),
        text("has two spaces in a row", ".* {2}.*"),
        text("has something other than letters", ".*[^A-Za-z].*"),
        text("has a character twice", ".*(.).*\\1.*"),
        text("has an even length", "(..)*"),
        text("has an odd length", ".(..)*"));
  }

  private static Fact<String> text(String words, String regex) {
    return new Fact<>("the text " + words, Pattern.compile(regex).asMatchPredicate());
  }

  static <T> List<Fact<List<T>>> ofRows(String it) {
    return List.of(
        new Fact<>(it + " is empty", List::isEmpty),
        new Fact<>(it + " has one item", row -> row.size() == 1),
        new Fact<>(it + " has several items", row -> row.size() > 1),
        new Fact<>(it + " has an even length", row -> row.size() % 2 == 0),
        new Fact<>(it + " has an odd length", row -> row.size() % 2 != 0),
        new Fact<>(it + " has an item twice", row -> row.stream().distinct().count() < row.size()),
        new Fact<>(
            it + " has a negative number", row -> numbers(row).anyMatch(number -> number < 0)),
        new Fact<>(it + " has only negative numbers", row -> numbers(row).max().orElse(0) < 0),
        new Fact<>(it + " has only numbers above 0", row -> numbers(row).min().orElse(0) > 0),
        new Fact<>(
            it + " has its largest number first",
            row -> numbers(row).max().stream().anyMatch(most -> row.get(0).equals(most))),
        new Fact<>(
            it + " has its largest number last",
            row ->
                numbers(row).max().stream()
                    .anyMatch(most -> row.get(row.size() - 1).equals(most))));
  }

  private static IntStream numbers(List<?> row) {
    return row.stream().filter(Integer.class::isInstance).mapToInt(Integer.class::cast);
  }

  static List<Fact<int[][]>> ofTables() {
    return List.of(
        new Fact<>("the table has more rows than columns", it -> it.length > it[0].length),
        new Fact<>("the table has more columns than rows", it -> it.length < it[0].length),
        new Fact<>(
            "the table's rows and columns differ in number", it -> it.length != it[0].length),
        new Fact<>("the table has several rows", it -> it.length > 1));
  }

  /** The facts about a part of an input, as facts about the whole. */
  static <I, P> List<Fact<I>> through(
      List<Fact<P>> facts, Function<I, P> part, UnaryOperator<String> words) {
    return facts.stream()
        .map(
            fact ->
                new Fact<I>(
                    words.apply(fact.words()), input -> fact.holds().test(part.apply(input))))
        .toList();
  }
}
