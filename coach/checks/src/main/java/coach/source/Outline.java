package coach.source;

import static java.util.stream.Collectors.joining;

import coach.course.Signature;
import coach.course.Stage;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.tools.DiagnosticCollector;

/**
 * A file's imports, and the members of its class. The parser is shown no bodies, so a mistake
 * inside one cannot hide its neighbours.
 *
 * @param end the position of the class's last brace
 */
public record Outline(String text, List<Member> imports, List<Member> members, int end) {
  /** Empty if the braces do not balance, or the file's class is not there. */
  public static Optional<Outline> of(String file, String text) {
    String code = Lexer.code(text);
    return withoutBodies(code).flatMap(heads -> parse(file, text, code, heads));
  }

  private static Optional<String> withoutBodies(String code) {
    char[] heads = code.toCharArray();
    int depth = 0;
    for (int at = 0; at < heads.length && depth >= 0; at++) {
      depth -= heads[at] == '}' ? 1 : 0;
      boolean opens = heads[at] == '{';
      if (depth > 1) {
        Lexer.blank(heads, at, at + 1);
      } else if (heads[at] == '\'' || heads[at] == '"') {
        heads[at] = '0'; // Any literal will do.
      }
      depth += opens ? 1 : 0;
    }
    return depth == 0 ? Optional.of(new String(heads)) : Optional.empty();
  }

  private static Optional<Outline> parse(String file, String text, String code, String heads) {
    JavacTask task =
        Javac.task(
            new Sources(Map.of(file, heads)),
            List.of("-proc:none"),
            new DiagnosticCollector<>(),
            Map.of());
    CompilationUnitTree unit;
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type
          && ("/" + file).endsWith("/" + type.getSimpleName() + ".java")) {
        Function<List<? extends Tree>, List<Member>> read =
            trees -> {
              List<Member> members = new ArrayList<>();
              for (Tree tree : trees) {
                add(
                    members,
                    member(
                        tree,
                        type,
                        (int) positions.getStartPosition(unit, tree),
                        (int) positions.getEndPosition(unit, tree),
                        code));
              }
              return members;
            };
        int end = (int) positions.getEndPosition(unit, type) - 1;
        return end < 0
            ? Optional.empty()
            : Optional.of(
                new Outline(
                    text, read.apply(unit.getImports()), read.apply(type.getMembers()), end));
      }
    }
    return Optional.empty();
  }

  /** {@code int a, b;} is two trees, but can only be moved as one. */
  private static void add(List<Member> members, Member next) {
    if (!members.isEmpty()
        && members.get(members.size() - 1).end() > next.start()
        && next.end() > next.start()) {
      Member first = members.remove(members.size() - 1);
      members.add(
          new Member(
              first.kind(),
              first.name(),
              first.key(),
              first.isStatic(),
              first.start(),
              next.end(),
              next.names()));
    } else if (next.end() > next.start()) {
      members.add(next);
    }
  }

  private static Member member(Tree tree, ClassTree owner, int start, int end, String code) {
    Set<String> names =
        start < 0 || end < start ? Set.of() : Lexer.uses(code.substring(start, end));
    boolean isStatic = names.contains("static");
    if (tree instanceof MethodTree method) {
      boolean makes = method.getName().contentEquals("<init>");
      String name = (makes ? owner.getSimpleName() : method.getName()).toString();
      String types =
          method.getParameters().stream()
              .map(each -> String.valueOf(each.getType()))
              .collect(joining(","));
      String key =
          name + "(" + types.replaceAll("<.*?>| |\\w+\\.(?=\\w)", "").replace("...", "[]") + ")";
      return new Member(
          makes ? Member.Kind.CONSTRUCTOR : Member.Kind.METHOD,
          name,
          key,
          isStatic,
          start,
          end,
          names);
    } else if (tree instanceof VariableTree field) {
      return new Member(
          Member.Kind.FIELD,
          field.getName().toString(),
          field.getName().toString(),
          isStatic,
          start,
          end,
          names);
    }
    String name = tree instanceof ClassTree nested ? nested.getSimpleName().toString() : "";
    return new Member(Member.Kind.OTHER, name, name, isStatic, start, end, names);
  }

  /** The stage's own members, also where a learner has changed their parameters. */
  public List<Member> ownedBy(Stage stage) {
    return stage.members().stream()
        .flatMap(signature -> find(signature).stream())
        .distinct()
        .toList();
  }

  public Optional<Member> find(Signature signature) {
    Predicate<Member> isGiven =
        member -> member.kind() == Member.Kind.CONSTRUCTOR && member.key().endsWith("()");
    return members.stream()
        .filter(member -> member.key().equals(signature.key()))
        .findFirst()
        .or(
            () ->
                members.stream()
                    .filter(isGiven.negate())
                    .filter(member -> member.hasBody() && member.name().equals(signature.name()))
                    .findFirst());
  }

  /** Where a member's lines begin, with the Javadoc above it. */
  int top(Member member) {
    String before = text.substring(0, member.start()).stripTrailing();
    int start =
        before.endsWith("*/") && before.lastIndexOf("/**") == before.lastIndexOf("/*")
            ? Math.max(0, before.lastIndexOf("/**"))
            : member.start();
    int line = Lexer.lineStart(text, start);
    return text.substring(line, start).isBlank() ? line : member.start();
  }
}
