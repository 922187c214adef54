package coach.prepare;

import coach.course.Lexer;
import coach.course.Sources;
import coach.source.Javac;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** One file of a course's own Java, as javac reads it, to have parts taken out. */
public final class Parsed {
  /**
   * A member of a class.
   *
   * @param from where the comments above it begin
   */
  record Part(Tree tree, int from, int start, int end) {}

  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();

  Parsed(String text) {
    this.text = text;
    JavacTask task =
        Javac.task(new Sources(Map.of("Any.java", text)), List.of(), errors, new HashMap<>());
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions = Trees.instance(task).getSourcePositions();
  }

  String text() {
    return text;
  }

  boolean isSound() {
    return errors.getDiagnostics().isEmpty();
  }

  Optional<ClassTree> type(String name) {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .filter(it -> it.getSimpleName().contentEquals(name))
        .findFirst();
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** In order. A record's components are not among them, and {@code int a, b;} is one. */
  List<Part> members(ClassTree type) {
    String code = Lexer.code(text);
    int from = code.indexOf('{', Math.max(start(type), end(type.getModifiers()))) + 1;
    List<Part> parts = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (start(member) >= from) {
        parts.add(new Part(member, from, start(member), end(member)));
      } else if (!parts.isEmpty()) {
        Part first = parts.remove(parts.size() - 1);
        parts.add(new Part(first.tree(), first.from(), first.start(), end(member)));
      }
      from = Math.max(from, end(member));
    }
    return parts;
  }

  /** The comments above a member. */
  String above(Part part) {
    return text.substring(part.from(), part.start());
  }

  static String withoutUnusedImports(String text) {
    Set<String> used = Lexer.names(Lexer.code(text).replaceAll("(?m)^import .*", ""));
    return Pattern.compile("(?m)^import [\\w. ]+\\.(\\w+);\\h*\n")
        .matcher(text)
        .replaceAll(line -> used.contains(line.group(1)) ? "$0" : "");
  }

  /** Without the empty lines that are left over. */
  static String tidied(String text) {
    return text.replaceAll("\n{3,}", "\n\n")
        .replaceAll("(?m)^(\\S.*\\{\n)\n", "$1")
        .replaceAll("\n\n}", "\n}");
  }
}
