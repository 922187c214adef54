package coach.edits;

import coach.course.Lexer;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits to operators: another for this one, one more, or one fewer. */
final class Operators {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final Map<String, List<String>> ARITHMETIC =
      Map.of(
          "+",
          List.of("-", "*"),
          "-",
          List.of("+"),
          "*",
          List.of("+", "/"),
          "/",
          List.of("%", "*"),
          "%",
          List.of("/"));

  private final EditSite site;
  private final Unit unit;

  Operators(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    if (site.tree() instanceof BinaryTree binary) {
      binary(binary);
    } else if (site.tree() instanceof UnaryTree unary) {
      unary(unary);
    } else if (site.tree() instanceof AssignmentTree assignment) {
      assignment(assignment);
    } else if (site.tree() instanceof CompoundAssignmentTree compound) {
      List.of("=", "+=", "-=")
          .forEach(
              other ->
                  between(
                      compound.getVariable(), compound.getExpression(), other, Slip.STORING, 2));
    } else if (site.tree() instanceof ConditionalExpressionTree choice) {
      swap(choice.getTrueExpression(), choice.getFalseExpression(), 2);
    }
    if (site.isValue() && !(site.tree() instanceof LiteralTree)) {
      addOne();
    }
  }

  private void binary(BinaryTree tree) {
    EditSite left = site.child(tree.getLeftOperand());
    EditSite right = site.child(tree.getRightOperand());
    String operator = Lexer.code(unit.text().substring(left.end(), right.start())).strip();
    if (COMPARISONS.contains(operator)) {
      comparison(left, operator, right);
      return;
    }
    if (site.is(TypeKind.BOOLEAN)) {
      logic(left, operator, right);
    } else if (!site.isText()) {
      ARITHMETIC.getOrDefault(operator, List.of()).stream()
          .filter(other -> !(other.matches("[*/]") && right.text().equals("1")))
          .forEach(other -> between(left.tree(), right.tree(), other, Slip.ARITHMETIC, 2));
      if (left.is(TypeKind.CHAR) || right.is(TypeKind.CHAR)) {
        site.propose(Slip.ARITHMETIC, 2, Splice.insert(site.start(), "\"\" + "));
      } else if (!operator.matches("[+*]")) {
        swap(left.tree(), right.tree(), 3);
      }
      if (left.tree() instanceof BinaryTree inner) {
        regroup(inner.getRightOperand(), right.tree(), Slip.ARITHMETIC);
      }
      if (right.tree() instanceof BinaryTree inner) {
        regroup(left.tree(), inner.getLeftOperand(), Slip.ARITHMETIC);
      }
    }
    right.propose(
        Slip.STEP,
        site.isNumber() ? 2 : 3,
        "without " + operator + right.text(),
        new Splice(left.end(), right.end(), ""));
    if (!(left.tree() instanceof BinaryTree inner && inner.getKind() == tree.getKind())) {
      left.propose(Slip.STEP, 3, new Splice(left.start(), right.start(), ""));
    }
  }

  private void comparison(EditSite left, String operator, EditSite right) {
    boolean isEquality = operator.matches("[=!]=");
    for (String other : COMPARISONS) {
      boolean isBoundary = !isEquality && other.charAt(0) == operator.charAt(0);
      boolean isOpposite = isEquality && other.matches("[=!]=");
      if (isOpposite || left.isNumber()) {
        between(
            left.tree(),
            right.tree(),
            other,
            Slip.COMPARISON,
            isBoundary ? 1 : isOpposite || !isEquality ? 2 : 3);
      }
    }
    if (left.is(TypeKind.BOOLEAN) && !(right.tree() instanceof LiteralTree)) {
      List.of("&&", "||")
          .forEach(other -> between(left.tree(), right.tree(), other, Slip.COMPARISON, 3));
    }
    if (!left.type().getKind().isPrimitive()
        && !left.is(TypeKind.NULL)
        && !right.is(TypeKind.NULL)) {
      String not = operator.equals("!=") ? "!" : "";
      site.propose(
          Slip.EQUALITY,
          1,
          "equals",
          unit.replace(
              site.tree(), not + unit.tight(left.tree()) + ".equals(" + right.text() + ")"));
      site.propose(
          Slip.EQUALITY,
          1,
          "equals, turned",
          unit.replace(
              site.tree(), not + unit.tight(right.tree()) + ".equals(" + left.text() + ")"));
    }
  }

  private void logic(EditSite left, String operator, EditSite right) {
    String other =
        switch (operator) {
          case "&&", "|" -> "||";
          default -> "&&";
        };
    between(left.tree(), right.tree(), other, Slip.LOGIC, 1);
    swap(left.tree(), right.tree(), 2);
    if (left.tree() instanceof BinaryTree inner
        && site.child(inner.getLeftOperand()).is(TypeKind.BOOLEAN)) {
      regroup(inner.getRightOperand(), right.tree(), Slip.LOGIC);
    }
    if (right.tree().getKind() == Tree.Kind.CONDITIONAL_AND) {
      regroup(left.tree(), ((BinaryTree) right.tree()).getLeftOperand(), Slip.LOGIC);
    }
    if (left.tree().getKind() == site.tree().getKind()
        && site.parent().tree().getKind() != site.tree().getKind()) {
      Tree first = left.tree();
      while (first.getKind() == site.tree().getKind()) {
        first = ((BinaryTree) first).getLeftOperand();
      }
      String rest =
          unit.text()
              .substring(unit.end(first), site.end())
              .strip()
              .substring(operator.length())
              .strip();
      site.replace(Slip.SWAPPED, 2, rest + " " + operator + " " + unit.text(first));
    }
  }

  private void unary(UnaryTree tree) {
    String operand = unit.text(tree.getExpression());
    switch (tree.getKind()) {
      case LOGICAL_COMPLEMENT ->
          site.propose(Slip.TRUTH, 1, new Splice(site.start(), site.start() + 1, ""));
      case UNARY_MINUS -> site.replace(Slip.SIGN, 1, operand);
      case POSTFIX_INCREMENT, PREFIX_INCREMENT, POSTFIX_DECREMENT, PREFIX_DECREMENT -> {
        boolean isUp = tree.getKind().name().endsWith("INCREMENT");
        site.replace(Slip.ARITHMETIC, 2, operand + (isUp ? "--" : "++"));
        if (site.isValue()) {
          site.replace(Slip.ARITHMETIC, 1, operand + (isUp ? " + 1" : " - 1"));
        }
      }
      default -> {}
    }
  }

  private void assignment(AssignmentTree tree) {
    EditSite target = site.child(tree.getVariable());
    EditSite value = site.child(tree.getExpression());
    if (site.isValue()) {
      between(target.tree(), value.tree(), "==", Slip.EQUALITY, 1);
    } else if (value.element() instanceof VariableElement
        || value.tree() instanceof ArrayAccessTree) {
      swap(target.tree(), value.tree(), 2);
    }
    if (Lexer.names(value.text()).contains(target.text())) {
      return; // Text that is added to itself in a loop would fill the memory.
    }
    if (target.is(TypeKind.BOOLEAN)) {
      for (String operator : List.of(" && ", " || ")) {
        value.propose(
            Slip.REPLACES,
            3,
            "keeps" + operator,
            unit.replace(value.tree(), target.text() + operator + unit.tight(value.tree())));
      }
    } else if (target.isNumber() || target.isText()) {
      between(target.tree(), value.tree(), "+=", Slip.REPLACES, 2);
    }
    if (target.isNumber() && site.isInLoop()) {
      List.of("max", "min")
          .forEach(
              pick ->
                  value.replace(
                      Slip.REPLACES,
                      3,
                      "Math." + pick + "(" + target.text() + ", " + value.text() + ")"));
    }
  }

  /** What is added to a call is likelier to have been forgotten than what is added to its copy. */
  private void addOne() {
    Tree parent = site.parent().tree();
    boolean isCall = site.tree() instanceof MethodInvocationTree;
    if (site.is(TypeKind.BOOLEAN) && parent.getKind() != Tree.Kind.LOGICAL_COMPLEMENT) {
      if (Unit.isTight(site.tree())) {
        site.propose(Slip.TRUTH, 2, Splice.insert(site.start(), "!"));
      } else if (site.tree().getKind().name().matches("CONDITIONAL_(AND|OR)")
          && !(parent instanceof BinaryTree)) {
        site.wrap(Slip.TRUTH, 3, "!%s");
      }
    } else if (site.isNumber() && !(parent instanceof UnaryTree)) {
      boolean isIndex = parent instanceof ArrayAccessTree || parent instanceof NewClassTree;
      if (!isIndex
          && !(parent instanceof BinaryTree && !isCall)
          && !site.text().matches("(?s).*(size|length)(\\(\\))?")) {
        site.wrap(Slip.SIGN, isCall ? 2 : 4, "-%s");
      }
      if (parent.getKind() == Tree.Kind.LESS_THAN
          && site.text().matches("[\\w.]+(size|length)(\\(\\))?")) {
        site.wrap(Slip.ARITHMETIC, 5, "%s / 2"); // A loop that swaps must stop in the middle.
      }
      // People count from 1.
      boolean isTyped =
          isCall && site.text().matches("(?s)(Integer\\.parseInt|\\w+\\.nextInt(?=\\(\\))).*");
      boolean isFactor = parent.getKind().name().matches("MULTIPLY|DIVIDE|REMAINDER");
      if (!parent.getKind().name().matches("PLUS|MINUS")) {
        for (String one : List.of(" - 1", " + 1")) {
          site.propose(
              Slip.OFF_BY_ONE,
              site.tree() instanceof IdentifierTree ? 4 : isTyped && one.contains("-") ? 1 : 3,
              one,
              unit.replace(
                  site.tree(), isFactor ? "(" + site.text() + one + ")" : site.text() + one));
        }
      }
    }
  }

  private void regroup(Tree first, Tree last, Slip slip) {
    site.propose(
        slip, 3, "", Splice.insert(unit.start(first), "("), Splice.insert(unit.end(last), ")"));
  }

  private void swap(Tree one, Tree other, int cost) {
    site.propose(
        Slip.SWAPPED,
        cost,
        unit.replace(one, unit.text(other)),
        unit.replace(other, unit.text(one)));
  }

  private void between(Tree left, Tree right, String operator, Slip slip, int cost) {
    String gap = Lexer.code(unit.text().substring(unit.end(left), unit.start(right)));
    int from = unit.end(left) + gap.indexOf(gap.strip());
    if (!gap.strip().equals(operator)) {
      site.propose(slip, cost, new Splice(from, from + gap.strip().length(), operator));
    }
  }
}
