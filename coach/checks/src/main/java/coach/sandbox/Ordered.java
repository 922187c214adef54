package coach.sandbox;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stand-ins for {@code Set.of}, {@code Map.of} and their like, whose order changes with each JVM.
 * These keep the order in which they were written, and refuse what the real ones refuse.
 */
public final class Ordered {
  private Ordered() {}

  /** Lets {@link #setOf} and {@link #mapOf} stand for all the overloads of {@code of}. */
  public static CallSite link(MethodHandles.Lookup caller, String name, MethodType type)
      throws ReflectiveOperationException {
    MethodType general = MethodType.methodType(type.returnType(), Object[].class);
    return new ConstantCallSite(
        MethodHandles.lookup().findStatic(Ordered.class, name, general).asType(type));
  }

  public static Set<Object> setOf(Object... items) {
    return inOrder(Set.of(items), List.of(items));
  }

  public static Map<Object, Object> mapOf(Object... pairs) {
    return ofEntries(
        IntStream.range(0, pairs.length / 2)
            .mapToObj(i -> Map.entry(pairs[2 * i], pairs[2 * i + 1]))
            .toArray(Map.Entry<?, ?>[]::new));
  }

  public static Map<Object, Object> ofEntries(Map.Entry<?, ?>... entries) {
    Map<Object, Object> real = Map.ofEntries(entries);
    List<Map.Entry<Object, Object>> order =
        Stream.of(entries)
            .map(each -> Map.<Object, Object>entry(each.getKey(), each.getValue()))
            .toList();
    return Collections.unmodifiableMap(
        new AbstractMap<>() {
          @Override
          public Set<Entry<Object, Object>> entrySet() {
            return inOrder(real.entrySet(), order);
          }

          @Override
          public @Nullable Object get(Object key) {
            return real.get(key);
          }

          @Override
          public boolean containsKey(Object key) {
            return real.containsKey(key);
          }
        });
  }

  public static Set<Object> copyOf(Collection<?> items) {
    return setOf(items.stream().distinct().toArray());
  }

  public static Map<Object, Object> copyOf(Map<?, ?> map) {
    return ofEntries(map.entrySet().toArray(new Map.Entry<?, ?>[0]));
  }

  public static Collector<Object, ?, Set<Object>> toSet() {
    return Collectors.toCollection(LinkedHashSet::new);
  }

  public static Collector<Object, ?, Set<Object>> toUnmodifiableSet() {
    return Collectors.collectingAndThen(toSet(), Ordered::copyOf);
  }

  public static Collector<Object, ?, Map<Object, Object>> toMap(
      Function<Object, ?> key, Function<Object, ?> value, BinaryOperator<Object> merge) {
    return Collectors.toMap(key, value, merge, LinkedHashMap::new);
  }

  public static Collector<Object, ?, Map<Object, Object>> toMap(
      Function<Object, ?> key, Function<Object, ?> value) {
    return toMap(
        key,
        value,
        (one, other) -> {
          throw new IllegalStateException("Duplicate key");
        });
  }

  public static Collector<Object, ?, Map<Object, Object>> toUnmodifiableMap(
      Function<Object, ?> key, Function<Object, ?> value) {
    return Collectors.collectingAndThen(toMap(key, value), Ordered::copyOf);
  }

  public static Collector<Object, ?, Map<Object, Object>> toUnmodifiableMap(
      Function<Object, ?> key, Function<Object, ?> value, BinaryOperator<Object> merge) {
    return Collectors.collectingAndThen(toMap(key, value, merge), Ordered::copyOf);
  }

  private static <T> Set<T> inOrder(Set<T> real, List<T> order) {
    return Collections.unmodifiableSet(
        new AbstractSet<>() {
          @Override
          public Iterator<T> iterator() {
            return order.iterator();
          }

          @Override
          public boolean contains(Object item) {
            return real.contains(item);
          }

          @Override
          public int size() {
            return real.size();
          }
        });
  }
}
