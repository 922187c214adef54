package coach.trace;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Describes a call as it begins, before it can change what it is given. */
final class Arguments {
  private Arguments() {}

  static void describe(
      Call call, @Nullable Call caller, @Nullable Object self, @Nullable Object[] values) {
    Site.Method method = call.method;
    List<String> words = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      Optional<String> name =
          Shown.isSmall(value) || call.isRecursive ? Optional.empty() : nameIn(caller, value);
      words.add(name.orElse(Shown.brief(value)));
      if (call.isFollowed) {
        Note note = call.variables.set(method.parameters().get(i), value, method.span());
        if (!Shown.isOpaque(value) && !name.equals(Optional.of(note.subject()))) {
          call.head.add(note);
        }
      }
    }
    String opening = (method.isConstructor() ? "new " : "") + method.name() + "(";
    call.text =
        opening
            + String.join(", ", words)
                .replaceAll("^(\\([^()]*\\))$", Shown.views().bareRecord() + "$1")
            + ")";
    call.drawn = call.text;
    if (values.length > 0
        && Shown.views().draw(values[0]).isPresent()
        && words.get(0).equals(Shown.brief(values[0]))) {
      String rest = words.stream().skip(1).map(word -> ", " + word).collect(joining()) + ")";
      call.drawn =
          Shown.after(opening, Shown.full(values[0]))
              .replaceFirst("(?m)$", Matcher.quoteReplacement(rest));
      if (caller != null) {
        caller.step().spare(words.get(0));
      }
    }
    List<Note> fields = call.variables.fieldsAtFirst(method.isConstructor());
    if (caller == null || (!(self instanceof Class<?>) && !caller.variables.isOf(self))) {
      fields.forEach(call.head::add);
    }
  }

  private static Optional<String> nameIn(@Nullable Call caller, @Nullable Object value) {
    return caller == null ? Optional.empty() : caller.variables.nameOf(value);
  }
}
