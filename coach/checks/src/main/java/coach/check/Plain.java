package coach.check;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import coach.sandbox.Console;
import coach.sandbox.Fields;
import coach.sandbox.Sandbox;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an answer loose from the learner's classes, so that it can be compared, shown and recorded.
 */
public final class Plain {
  private Plain() {}

  /** An array, which equals another with the same items. */
  record Items(List<?> items) implements Serializable {
    @Override
    public String toString() {
      return items.stream().map(Values::show).collect(joining(", ", "{", "}"));
    }
  }

  /** Sums that are done in another order differ in their last digits, and are no less right. */
  record Decimal(double value) implements Serializable {
    private static final double CLOSE = 1e-9;

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Decimal it
          && (Double.compare(value, it.value) == 0
              || (Double.isFinite(value - it.value)
                  && Math.abs(value - it.value) <= CLOSE * Math.max(1, Math.abs(value))));
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public String toString() {
      return String.valueOf(value);
    }
  }

  /** An object of one of the learner's classes is known by its {@code toString}. */
  public static @Nullable Object of(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      return new Decimal(Double.parseDouble(value.toString()));
    } else if (value instanceof Optional<?> optional) {
      return optional.map(Plain::of);
    } else if (value instanceof Set<?> set) {
      return set.stream().map(Plain::of).collect(toCollection(LinkedHashSet::new));
    } else if (value instanceof Collection<?> items) {
      return items.stream().map(Plain::of).toList();
    } else if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> copy.put(of(key), of(item)));
      return copy;
    } else if (value instanceof CharSequence) {
      return value.toString();
    } else if (value != null && value.getClass().isArray()) {
      return new Items(Fields.items(value).stream().map(Plain::of).toList());
    }
    return value != null
            && (Fields.isLearners(value.getClass())
                || !(value instanceof Serializable
                    || value instanceof Explainable
                    || value instanceof Rule))
        ? described(value)
        : value;
  }

  private static String described(Object value) {
    String text = String.valueOf(value.toString());
    if (text.startsWith(value.getClass().getName() + "@")
        && Sandbox.current().scope().probe().recorder().isPresent()) {
      throw Mismatch.of("", "")
          .because(
              "It gives a "
                  + value.getClass().getSimpleName()
                  + ", which has no toString to be compared by. Have the check ask it for something plain.");
    }
    return Console.withoutAddresses(text);
  }

  /**
   * A copy that the learner's code may change. Its strings are new objects, as typed ones would be.
   */
  @SuppressWarnings("unchecked") // Each copy is of its original's kind.
  public static <T> T fresh(T input) {
    if (input instanceof String text) {
      return (T) new String(text);
    } else if (input instanceof List<?> list) {
      return (T) list.stream().map(Plain::fresh).collect(toCollection(ArrayList::new));
    } else if (input != null && input.getClass().isArray()) {
      Object copy = Array.newInstance(input.getClass().getComponentType(), Array.getLength(input));
      for (int i = 0; i < Array.getLength(input); i++) {
        Array.set(copy, i, fresh(Array.get(input, i)));
      }
      return (T) copy;
    }
    return input;
  }

  /** Java that makes this value. Takes a way to write whatever is not plain. */
  public static String java(@Nullable Object value, Function<Object, String> other) {
    Function<List<?>, String> listed =
        items -> items.stream().map(it -> java(it, other)).collect(joining(", "));
    if (value == null
        || value instanceof String
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof Number) {
      return Values.show(value) + (value instanceof Long ? "L" : value instanceof Float ? "f" : "");
    } else if (value.getClass().isArray()) {
      return "new "
          + value.getClass().getSimpleName()
          + " {"
          + listed.apply(Fields.items(value)).replaceAll("new \\w+(\\[])+ ", "")
          + "}";
    } else if (value instanceof Collection<?>) {
      return (value instanceof Set<?> ? "new HashSet<>" : "new ArrayList<>")
          + "(List.of("
          + listed.apply(Fields.items(value))
          + "))";
    }
    return value instanceof Enum<?> constant
        ? constant.getDeclaringClass().getSimpleName() + "." + constant.name()
        : other.apply(value);
  }
}
