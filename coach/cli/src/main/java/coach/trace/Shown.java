package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Text;
import coach.sandbox.Console;
import coach.sandbox.Fields;
import coach.sandbox.Loader;
import coach.sandbox.Refused;
import coach.sandbox.Sandbox;
import coach.screen.Views;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts values in a few words, without calling any code of the learner's, and without addresses. */
final class Shown {
  private static final int LONGEST = 100;
  private static final int MOST_ITEMS = 9;
  private static final int DEEPEST = 3;

  private Shown() {}

  static Views views() {
    return Views.of(Sandbox.current().stage().course());
  }

  /** What the course draws may take several lines. */
  static String full(@Nullable Object value) {
    return views()
        .draw(value)
        .map(Views.Drawn::picture)
        .filter(picture -> !picture.isEmpty())
        .orElseGet(() -> brief(value));
  }

  static String brief(@Nullable Object value) {
    return Text.cut(show(value, 0), LONGEST);
  }

  /** Sets a value of several lines after its label. */
  static String after(String label, String value) {
    return label + value.replace("\n", "\n" + " ".repeat(label.length()));
  }

  /** Whether the value says more than a variable's name would, in as little room. */
  static boolean isSmall(@Nullable Object value) {
    return value == null
        || isPlain(value)
        || value instanceof Record
        || value instanceof Optional<?>;
  }

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof Enum<?>
        || (value instanceof Number && isJdks(value));
  }

  /** Such as a Scanner, of which there is nothing to show. */
  static boolean isOpaque(@Nullable Object value) {
    return value != null
        && !isSmall(value)
        && !Fields.isLearners(value.getClass())
        && !value.getClass().isArray()
        && !(value instanceof Collection<?>
            || value instanceof Map<?, ?>
            || value instanceof StringBuilder
            || value instanceof OptionalInt);
  }

  private static boolean isJdks(Object value) {
    return !(value.getClass().getClassLoader() instanceof Loader);
  }

  private static String show(@Nullable Object value, int depth) {
    if (value instanceof String || value instanceof StringBuilder) {
      CharSequence text = (CharSequence) value;
      return Text.safe(
          Values.show(
              Console.withoutAddresses(
                  text.subSequence(0, Math.min(LONGEST + 1, text.length())).toString())));
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Character character) {
      return "'" + Text.safe(character.toString()).replace("\n", "\\n") + "'";
    } else if (value == null || isPlain(value) || value instanceof OptionalInt) {
      return String.valueOf(value);
    }
    return views()
        .draw(value)
        .map(Views.Drawn::sketch)
        .orElseGet(() -> depth > DEEPEST ? "..." : compound(value, depth + 1));
  }

  private static String compound(Object value, int depth) {
    Class<?> written =
        value instanceof Throwable thrown ? Refused.typeOf(thrown) : value.getClass();
    String type = written.isAnonymousClass() ? "object" : written.getSimpleName();
    if (value instanceof Optional<?> optional) {
      return optional
          .map(held -> "Optional.of(" + show(held, depth) + ")")
          .orElse("Optional.empty");
    } else if (value.getClass().isArray()) {
      return "{" + listed(Fields.items(value), depth) + "}";
    } else if (value instanceof Collection<?> && isJdks(value)) {
      return "[" + listed(Fields.items(value), depth) + "]";
    } else if (value instanceof Map<?, ?> map && isJdks(map)) {
      return map.size() > DEEPEST
          ? "a map of " + Text.count(map.size(), "key")
          : map.entrySet().stream()
              .map(entry -> show(entry.getKey(), depth) + "=" + show(entry.getValue(), depth))
              .collect(joining(", ", "{", "}"));
    } else if (Fields.isLearners(value.getClass()) && !(value instanceof Throwable)) {
      return Fields.of(value).values().stream()
          .filter(field -> !isOpaque(field))
          .map(field -> show(field, depth))
          .collect(
              joining(
                  ", ",
                  value instanceof Record && type.equals(views().bareRecord()) ? "(" : type + "(",
                  ")"));
    }
    String kind =
        value.getClass().isSynthetic()
            ? "lambda"
            : value instanceof java.util.stream.BaseStream<?, ?> ? "stream" : type;
    return ("AEIOUo".indexOf(kind.charAt(0)) < 0 ? "a " : "an ") + kind;
  }

  /** A long list keeps its end, where it grows. */
  private static String listed(List<?> items, int depth) {
    int size = items.size();
    return IntStream.range(0, Math.min(size, MOST_ITEMS))
        .mapToObj(
            i ->
                size <= MOST_ITEMS || i < 3
                    ? show(items.get(i), depth)
                    : i == 3
                        ? "... " + (size - 8) + " more"
                        : show(items.get(size - MOST_ITEMS + i), depth))
        .collect(joining(", "));
  }
}
