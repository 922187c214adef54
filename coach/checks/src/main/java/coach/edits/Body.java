package coach.edits;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeKind;

/**
 * A stretch of code that can be compiled in many versions, of which the {@link Switch} picks one.
 * The versions come between the opening and the original.
 */
sealed interface Body {
  int start();

  int end();

  /** Takes the numbers of the versions. */
  default String opening(List<Integer> numbers) {
    return "";
  }

  String version(int number, String code);

  String beforeOriginal();

  default String afterOriginal() {
    return "";
  }

  default boolean holds(Splice splice) {
    return splice.isIn(start(), end());
  }

  static Optional<Body> of(EditSite member) {
    Unit unit = member.unit();
    if (member.tree() instanceof MethodTree method && method.getBody() != null) {
      return Optional.of(
          method.getReturnType() == null
              ? Block.of(unit, method.getBody())
              : Method.of(member, method));
    } else if (member.tree() instanceof BlockTree block) {
      return Optional.of(Block.of(unit, block));
    } else if (member.tree() instanceof VariableTree field
        && field.getInitializer() != null
        && unit.isWritten(field.getInitializer())) {
      Tree value = field.getInitializer();
      return Optional.of(
          new Field(
              unit.start(value),
              unit.end(value),
              unit.text(value).startsWith("{") ? "new " + member.type() : ""));
    }
    return Optional.empty();
  }

  /** A small part of a method, if this is one. Most edits need no more than that to be copied. */
  static Optional<Body> piece(EditSite site) {
    EditSite user =
        site.parent().tree() instanceof ParenthesizedTree ? site.parent().parent() : site.parent();
    if (site.tree() instanceof ExpressionStatementTree statement
        && site.text().endsWith(";")
        && !(user.tree() instanceof CaseTree)) {
      Tree changed =
          statement.getExpression() instanceof AssignmentTree plain
              ? plain.getExpression()
              : statement.getExpression() instanceof CompoundAssignmentTree compound
                  ? compound.getExpression()
                  : statement.getExpression();
      return changed instanceof UnaryTree || site.text().matches("(?s)(this|super)\\s*\\(.*")
          ? Optional.empty()
          : Optional.of(new Block(site.start(), site.end(), site.unit().start(changed)));
    }
    boolean hasType =
        user.tree() instanceof VariableTree variable
            ? !user.text().matches("(?s)(final|var)\\b.*")
                && site.tree().equals(variable.getInitializer())
            : user.tree() instanceof ReturnTree
                || (site.is(TypeKind.BOOLEAN)
                    && user.tree() instanceof StatementTree
                    && !(site.tree() instanceof LiteralTree)
                    && !(user.tree() instanceof ExpressionStatementTree));
    return hasType
            && site.tree() instanceof ExpressionTree
            && !(site.tree() instanceof ParenthesizedTree)
            && !site.text().matches("(?s)\\{.*|.*\\binstanceof\\b.*")
        ? Optional.of(new Expression(site.start(), site.end()))
        : Optional.empty();
  }

  /**
   * An expression whose type is given by where it stands, so that javac blames the right version.
   */
  record Expression(int start, int end) implements Body {
    @Override
    public String opening(List<Integer> numbers) {
      return "switch (" + Switch.ASK + ") {";
    }

    @Override
    public String version(int number, String code) {
      return "case " + number + " -> " + code + ";\n";
    }

    @Override
    public String beforeOriginal() {
      return "default -> ";
    }

    @Override
    public String afterOriginal() {
      return "; }";
    }
  }

  /** What is between a method's braces. Each version is a method of its own. */
  record Method(int start, int end, String head, String call) implements Body {
    private static final String NUMBER = "\0";

    static Method of(EditSite member, MethodTree tree) {
      Unit unit = member.unit();
      String name = tree.getName() + "$" + NUMBER;
      String head =
          (EditSite.isStatic(member.element()) ? "private static " : "private ")
              + (tree.getTypeParameters().isEmpty() ? "" : "<" + tree.getTypeParameters() + "> ")
              + (tree.getReturnType() + " " + name + "(" + tree.getParameters() + ")")
              + (tree.getThrows().isEmpty() ? "" : " throws " + tree.getThrows());
      String call =
          name
              + tree.getParameters().stream()
                  .map(VariableTree::getName)
                  .collect(joining(", ", "(", ");"));
      return new Method(
          unit.start(tree.getBody()) + 1,
          unit.end(tree.getBody()) - 1,
          head,
          tree.getReturnType().toString().equals("void") ? call + " return;" : "return " + call);
    }

    @Override
    public String opening(List<Integer> numbers) {
      return numbers.stream()
          .map(number -> "case " + number + ": " + call.replace(NUMBER, number.toString()))
          .collect(
              joining(
                  "\n",
                  "switch (" + Switch.ASK + ") {",
                  "default: " + call.replace(NUMBER, "") + "}}\n"));
    }

    @Override
    public String version(int number, String code) {
      return head.replace(NUMBER, String.valueOf(number)) + " {" + code + "}\n";
    }

    @Override
    public String beforeOriginal() {
      return head.replace(NUMBER, "") + " {";
    }
  }

  /**
   * One statement, or those of a constructor or an initializer, which cannot be moved to a method.
   *
   * @param from where edits may begin: one that sets another variable changes what javac knows
   *     after
   */
  record Block(int start, int end, int from) implements Body {
    static Block of(Unit unit, BlockTree block) {
      int start =
          block.getStatements().stream()
              .filter(
                  first ->
                      unit.isWritten(first)
                          && unit.text(first).matches("(?s)(this|super)\\s*\\(.*"))
              .map(unit::end)
              .findFirst()
              .orElse(unit.text().indexOf('{', unit.start(block)) + 1);
      return new Block(start, unit.end(block) - 1, start);
    }

    @Override
    public boolean holds(Splice splice) {
      return splice.isIn(from, end);
    }

    @Override
    public String opening(List<Integer> numbers) {
      return "{";
    }

    @Override
    public String version(int number, String code) {
      return "if (" + Switch.ASK + " == " + number + ") {" + code + "} else ";
    }

    @Override
    public String beforeOriginal() {
      return "{";
    }

    @Override
    public String afterOriginal() {
      return "}}";
    }
  }

  /** A field's first value, with what must come before it if it is an array's bare braces. */
  record Field(int start, int end, String creation) implements Body {
    @Override
    public String version(int number, String code) {
      return Switch.ASK + " == " + number + " ? " + creation + code + " : ";
    }

    @Override
    public String beforeOriginal() {
      return creation;
    }
  }
}
