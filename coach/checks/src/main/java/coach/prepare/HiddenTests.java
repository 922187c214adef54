package coach.prepare;

import coach.course.Lexer;
import coach.course.Stage;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The tests that an author has marked with {@code @Hidden}. */
public final class HiddenTests {
  private HiddenTests() {}

  /** The names of their methods. */
  static List<String> in(Stage stage, String source) {
    if (!source.contains("Hidden")) {
      return List.of();
    }
    Parsed file = new Parsed(source);
    return members(stage, file).stream()
        .filter(HiddenTests::isHidden)
        .map(HiddenTests::name)
        .toList();
  }

  /** A stage's test class without them, and without the fields and helpers that only they use. */
  public static String without(Stage stage, String source) {
    Parsed file = new Parsed(source);
    List<Parsed.Part> members = members(stage, file);
    Set<Parsed.Part> theirs =
        reached(file, members, members.stream().filter(HiddenTests::isHidden).toList());
    theirs.removeAll(
        reached(
            file,
            members,
            members.stream()
                .filter(it -> !isHidden(it) && (!theirs.contains(it) || !annotations(it).isEmpty()))
                .toList()));
    StringBuilder text = new StringBuilder(source);
    theirs.stream()
        .sorted(Comparator.comparingInt(Parsed.Part::start).reversed())
        .forEach(part -> text.delete(part.from(), part.end()));
    return Parsed.tidied(Parsed.withoutUnusedImports(text.toString()));
  }

  private static Set<Parsed.Part> reached(
      Parsed file, List<Parsed.Part> members, List<Parsed.Part> roots) {
    Set<Parsed.Part> reached = new HashSet<>(roots);
    for (Deque<Parsed.Part> waiting = new ArrayDeque<>(roots); !waiting.isEmpty(); ) {
      Parsed.Part user = waiting.remove();
      // Strings too, since JUnit finds a source of arguments by its name.
      Set<String> names = Lexer.names(file.text().substring(user.start(), user.end()));
      members.stream()
          .filter(it -> !isHidden(it) && names.contains(name(it)) && reached.add(it))
          .forEach(waiting::add);
    }
    return reached;
  }

  /** With those of nested classes, which are each judged by themselves. */
  private static List<Parsed.Part> members(Stage stage, Parsed file) {
    return file.type(Stage.capitalised(stage.id()) + "Test").stream()
        .flatMap(type -> members(file, type))
        .toList();
  }

  private static Stream<Parsed.Part> members(Parsed file, ClassTree type) {
    return file.members(type).stream()
        .flatMap(
            part ->
                part.tree() instanceof ClassTree inner && annotations(part).contains("Nested")
                    ? members(file, inner)
                    : Stream.of(part));
  }

  private static boolean isHidden(Parsed.Part part) {
    return annotations(part).contains("Hidden");
  }

  private static List<String> annotations(Parsed.Part part) {
    ModifiersTree modifiers =
        part.tree() instanceof MethodTree method
            ? method.getModifiers()
            : part.tree() instanceof ClassTree type ? type.getModifiers() : null;
    return Stream.ofNullable(modifiers)
        .flatMap(it -> it.getAnnotations().stream())
        .map(it -> it.getAnnotationType().toString().replaceAll(".*\\.", ""))
        .toList();
  }

  private static String name(Parsed.Part part) {
    return String.valueOf(
        part.tree() instanceof MethodTree method
            ? method.getName()
            : part.tree() instanceof VariableTree field
                ? field.getName()
                : part.tree() instanceof ClassTree type ? type.getSimpleName() : "");
  }
}
