package coach.check;

import static java.util.stream.Collectors.joining;

import coach.result.Value;
import coach.sandbox.Console;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts answers in words, and says how two of them differ. */
public final class Values {

  private Values() {}

  public static String show(@Nullable Object value) {
    if (value instanceof String text) {
      return '"'
          + text.replace("\\", "\\\\")
              .replace("\"", "\\\"")
              .replace("\n", "\\n")
              .replace("\t", "\\t")
          + '"';
    } else if (value instanceof Character character) {
      return "'" + character + "'";
    } else if (value instanceof Optional<?> optional) {
      return optional.map(held -> "Optional.of(" + show(held) + ")").orElse("Optional.empty");
    } else if (value instanceof int[] numbers) {
      return Arrays.toString(numbers).replace('[', '{').replace(']', '}');
    }
    return Console.withoutAddresses(String.valueOf(value));
  }

  static Value of(@Nullable Object value) {
    if (value instanceof Printed printed) {
      Stream<String> open = printed.ended() ? Stream.empty() : Stream.of("(unfinished)");
      return new Value(Value.Kind.PRINTED, Stream.concat(printed.lines().stream(), open).toList());
    } else if (value instanceof Refusal || value instanceof Raised) {
      return Value.of(Value.Kind.REFUSAL, show(value));
    } else if (value instanceof List<?> list) {
      return new Value(
          Value.Kind.TEXT, show(list).lines().toList(), list.stream().map(Values::show).toList());
    }
    return Value.of(
        value instanceof Explainable ? Value.Kind.PICTURE : Value.Kind.TEXT, show(value));
  }

  static @Nullable String difference(@Nullable Object expected, @Nullable Object given) {
    if (expected instanceof Explainable want
        && given != null
        && given.getClass() == want.getClass()) {
      return want.difference(given);
    } else if (given == null && !(expected instanceof Raised)) {
      return expected instanceof Optional<?>
          ? "You return null. An Optional says \"nothing\" with Optional.empty(), never with null."
          : "You return null, which is no value at all. Was a variable or a field never set?";
    } else if (expected instanceof Raised) {
      return "This input should be refused with an exception, but your code accepts it.";
    } else if (expected instanceof Refusal) {
      return given instanceof Refusal
          ? "The exception is the right kind, but its message is not the one for this case."
          : "This input should be refused with an exception, but your code accepts it.";
    } else if (given instanceof Refusal) {
      return "This input is good, but your code refuses it.";
    } else if (expected instanceof Optional<?> want && given instanceof Optional<?> got) {
      return want.isEmpty() && got.isPresent()
          ? "There is no answer here, so the Optional must be empty, but yours holds a value."
          : null;
    } else if (expected instanceof String want && given instanceof String got) {
      return want.equalsIgnoreCase(got.strip())
          ? "The difference is only in capital letters or spaces."
          : null;
    }
    return expected instanceof List<?> want && given instanceof List<?> got
        ? difference(want, got)
        : null;
  }

  private static String difference(List<?> want, List<?> got) {
    Optional<?> missing = want.stream().filter(item -> !got.contains(item)).findFirst();
    Optional<String> extra =
        got.stream()
            .filter(item -> item == null || !want.contains(item))
            .map(String::valueOf)
            .findFirst();
    if (missing.isEmpty() && extra.isEmpty()) {
      return want.size() == got.size()
          ? "Your list has the right items, but in another order."
          : "Your list has the right items, but some of them more than once.";
    }
    return Stream.of(
            missing.map(item -> "lacks " + item),
            extra.map(item -> "has " + item + ", which does not belong"))
        .flatMap(Optional::stream)
        .collect(joining(" and ", "Your list ", "."));
  }
}
