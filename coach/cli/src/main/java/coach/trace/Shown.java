package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.check.Values;
import coach.course.Text;
import coach.sandbox.Console;
import coach.sandbox.Loader;
import coach.sandbox.Refused;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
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
  private static final int TALLEST = 5;
  private static final int MOST_COPIED = 100;

  private Shown() {}

  /** A board takes several lines. */
  static String full(@Nullable Object value) {
    List<List<String>> board = Boards.read(value);
    return board.isEmpty() || board.size() > TALLEST
        ? brief(value)
        : Boards.picture(board, value instanceof String[]);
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

  /** The items of an array or a list, or the first of another collection; or else none. */
  static List<?> items(@Nullable Object value) {
    if (value != null && value.getClass().isArray()) {
      return new AbstractList<@Nullable Object>() {
        @Override
        public @Nullable Object get(int index) {
          return Array.get(value, index);
        }

        @Override
        public int size() {
          return Array.getLength(value);
        }
      };
    } else if (value instanceof Collection<?> all && isJdks(all)) {
      try {
        return all.isEmpty()
            ? List.of()
            : all instanceof List<?> list ? list : all.stream().limit(MOST_COPIED).toList();
      } catch (ConcurrentModificationException staleView) {
        return List.of();
      }
    }
    return List.of();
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
    List<List<String>> board = Boards.read(value);
    return !board.isEmpty()
        ? Boards.sketch(board)
        : depth > DEEPEST ? "..." : compound(value, depth + 1);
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
      return "{" + listed(items(value), depth) + "}";
    } else if (value instanceof Collection<?> && isJdks(value)) {
      return "[" + listed(items(value), depth) + "]";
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
                  value instanceof Record && type.equals("Position") ? "(" : type + "(",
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
