package coach.sandbox;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a learner's objects and classes. */
public final class Fields {
  private static final ClassValue<List<Field>> DECLARED =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          return lookUp(type);
        }
      };

  private Fields() {}

  public static boolean isLearners(Class<?> type) {
    return type.getClassLoader() instanceof Loader && !type.isArray() && !type.isSynthetic();
  }

  /** An object's own fields, and those that it inherits, in the order of the source. */
  public static Map<String, @Nullable Object> of(Object object) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Field field : declared(object.getClass())) {
      if (!Modifier.isStatic(field.getModifiers())) {
        values.putIfAbsent(field.getName(), read(field, object));
      }
    }
    return values;
  }

  public static List<Field> declared(Class<?> type) {
    return DECLARED.get(type);
  }

  private static List<Field> lookUp(Class<?> type) {
    List<Field> all = new ArrayList<>();
    for (Class<?> each = type; each != null && isLearners(each); each = each.getSuperclass()) {
      Stream.of(each.getDeclaredFields())
          .filter(field -> !field.isSynthetic() && !field.isEnumConstant())
          .forEach(all::add);
    }
    return all;
  }

  /** The items of an array or a list, or the first hundred of another collection; or else none. */
  public static List<?> items(@Nullable Object value) {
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
    } else if (value instanceof Collection<?> all && !isLearners(all.getClass())) {
      try {
        return all.isEmpty()
            ? List.of()
            : all instanceof List<?> list ? list : all.stream().limit(100).toList();
      } catch (ConcurrentModificationException staleView) {
        return List.of();
      }
    }
    return List.of();
  }

  public static @Nullable Object read(Field field, @Nullable Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
