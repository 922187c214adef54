package coach.trace;

import coach.sandbox.Fields;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one call can see: its variables, and the fields of its object and its class. */
final class InSight {
  private record Local(@Nullable Object value, Site.Span scope) {}

  private final @Nullable Object self;
  private final List<Field> fields;
  private final Map<String, Local> locals = new LinkedHashMap<>();
  private final Map<String, String> lastShown = new HashMap<>();

  /** Takes an object, or a class for a static method. */
  InSight(@Nullable Object self) {
    this.self = self;
    boolean isStatic = self instanceof Class<?>;
    this.fields =
        self == null
            ? List.of()
            : Fields.declared(self instanceof Class<?> type ? type : self.getClass()).stream()
                .filter(field -> !isStatic || Modifier.isStatic(field.getModifiers()))
                .filter(field -> !isConstant(field))
                .toList();
  }

  private static boolean isConstant(Field field) {
    int both = Modifier.STATIC | Modifier.FINAL;
    return (field.getModifiers() & both) == both
        && (field.getType().isPrimitive() || field.getType() == String.class);
  }

  Note set(String name, @Nullable Object value, Site.Span scope) {
    locals.put(name, new Local(value, scope));
    lastShown.put(name, Shown.full(value));
    return Note.change(name, value);
  }

  void keepInScopeAt(Site.Line line) {
    locals.values().removeIf(local -> !local.scope().holds(line));
  }

  @SuppressWarnings("ReferenceEquality") // A learner's own equals must not run.
  boolean isOf(@Nullable Object object) {
    return self == object;
  }

  /** What this call names an object, if it has a name for it. */
  Optional<String> nameOf(@Nullable Object object) {
    IdentityHashMap<@Nullable Object, String> names = new IdentityHashMap<>();
    fields.forEach(field -> names.put(Fields.read(field, self), field.getName()));
    locals.forEach((name, local) -> names.put(local.value(), name));
    return Optional.ofNullable(names.get(object));
  }

  /** The fields as the call finds them, but for tables of numbers, and what is not yet set. */
  List<Note> fieldsAtFirst(boolean isConstructor) {
    List<Note> notes = new ArrayList<>();
    for (Field field : fields) {
      Object value = Fields.read(field, self);
      lastShown.put("this." + field.getName(), Shown.full(value));
      boolean isStatic = Modifier.isStatic(field.getModifiers());
      boolean isTable =
          isStatic && Modifier.isFinal(field.getModifiers()) && value instanceof int[][];
      boolean isUnset = isConstructor && Shown.brief(value).matches("null|0|false|'.u0000'");
      if (!isTable && !isUnset && !Shown.isOpaque(value)) {
        String name = (isStatic ? "static " : "") + label(field);
        notes.add(Note.showing(Note.Kind.FIELD, name + " = ", value, name));
      }
    }
    return notes;
  }

  private String label(Field field) {
    return (locals.containsKey(field.getName()) ? "this." : "") + field.getName();
  }

  /** What has changed since this was last asked. */
  List<Note> changes() {
    List<Note> notes = new ArrayList<>();
    locals.forEach(
        (name, local) -> {
          if (!Shown.isSmall(local.value()) && differs(name, local.value())) {
            notes.add(Note.change(name, local.value()));
          }
        });
    for (Field field : fields) {
      Object value = Fields.read(field, self);
      if (differs("this." + field.getName(), value)) {
        notes.add(Note.change(label(field), value));
      }
    }
    return notes;
  }

  private boolean differs(String key, @Nullable Object value) {
    String now = Shown.full(value);
    return !now.equals(lastShown.put(key, now));
  }
}
