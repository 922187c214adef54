package coach.check;

import static java.util.stream.Collectors.joining;

import coach.verdict.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts answers in words, and says how two of them differ. */
public final class Values {
  private static final int LONGEST = 190;

  private Values() {}

  public static String show(@Nullable Object value) {
    if (value instanceof String text) {
      return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    } else if (value instanceof Character character) {
      return "'" + character + "'";
    } else if (value instanceof Optional<?> optional) {
      return optional.map(held -> "Optional.of(" + show(held) + ")").orElse("Optional.empty");
    } else if (value instanceof int[] numbers) {
      return Arrays.toString(numbers).replace('[', '{').replace(']', '}');
    }
    return String.valueOf(value);
  }

  static String contrast(@Nullable Object expected, @Nullable Object given) {
    if (expected instanceof Printed want && given instanceof Printed got) {
      return want.against(got);
    }
    String want = show(expected);
    String got = show(given);
    if (want.contains("\n") && got.contains("\n")) {
      return Text.prefix("  ", Text.beside("expected\n" + want, "your board\n" + got, 5));
    }
    return row("expected", want) + "\n" + row("you gave", got);
  }

  /** A label and its text, which may go on over more lines. */
  public static String row(String label, String text) {
    String lines =
        text.lines().limit(12).map(line -> Text.cut(line, LONGEST)).collect(joining("\n"));
    return Text.pad(label, 10)
        + Text.wrap(lines, Text.WIDTH - 10).replace("\n", "\n" + " ".repeat(10));
  }

  static @Nullable String difference(@Nullable Object expected, @Nullable Object given) {
    if (expected instanceof Explainable want
        && given != null
        && given.getClass() == want.getClass()) {
      return want.difference(given);
    } else if (given == null) {
      return expected instanceof Optional<?>
          ? "You return null. An Optional says \"nothing\" with Optional.empty(), never with null."
          : "You return null, which is no value at all. Was a variable or a field never set?";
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
