package coach.sandbox;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Looks at a learner's static fields, to tell whether one stage leaves anything for the next. */
record Statics(Code code) {
  /** Types whose whole state shows in their text. */
  private static final Pattern PLAIN =
      Pattern.compile("\\[*([ZBCSIJFD]|Ljava/lang/String;|Ljava/util/regex/Pattern;)");

  private static final Pattern QUIET_CALL =
      Pattern.compile("java/lang/String(Builder)?|java/util/regex/Pattern");

  static Stream<FieldNode> of(ClassNode type) {
    return type.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null);
  }

  /** Whether all are plain values, and filling them does nothing else that could be seen. */
  boolean arePlain() {
    return code.lasting().stream()
        .allMatch(
            type ->
                of(type).allMatch(field -> PLAIN.matcher(field.desc).matches())
                    && isQuiet(type, "<clinit>", new HashSet<>()));
  }

  /** Whether the methods of this name call only strings, and quiet helpers in their own class. */
  private static boolean isQuiet(ClassNode type, String name, Set<String> seen) {
    return !seen.add(name)
        || type.methods.stream()
            .filter(method -> method.name.equals(name))
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .allMatch(
                next ->
                    !(next instanceof MethodInsnNode call)
                        || QUIET_CALL.matcher(call.owner).matches()
                        || (isOwn(type, call) && isQuiet(type, call.name, seen)));
  }

  private static boolean isOwn(ClassNode type, MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKESTATIC
        && call.owner.equals(type.name)
        && type.methods.stream()
            .anyMatch(it -> it.name.equals(call.name) && it.desc.equals(call.desc));
  }

  /** What they hold now. This loads their classes. */
  Map<Field, @Nullable Object> values(Loader loader) {
    Map<Field, @Nullable Object> values = new LinkedHashMap<>();
    try {
      for (ClassNode type : code.lasting()) {
        for (FieldNode declared : of(type).toList()) {
          Field field =
              loader.loadClass(type.name.replace('/', '.')).getDeclaredField(declared.name);
          field.setAccessible(true);
          values.put(field, field.get(null));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return values;
  }

  /** Gives each that is not final its value back. What is inside an array stays as it is. */
  static void restore(Map<Field, @Nullable Object> values) {
    try {
      for (Map.Entry<Field, @Nullable Object> each : values.entrySet()) {
        if (!java.lang.reflect.Modifier.isFinal(each.getKey().getModifiers())) {
          each.getKey().set(null, each.getValue());
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static String text(Map<Field, @Nullable Object> values) {
    return Arrays.deepToString(values.values().toArray());
  }
}
