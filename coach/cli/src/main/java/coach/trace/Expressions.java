package coach.trace;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** What javac knows of an expression, and so whether a probe around it would change anything. */
record Expressions(Trees trees, TreePath file) {
  /** A tree's type and element do not depend on the path that leads to it. */
  private TreePath path(Tree tree) {
    return new TreePath(file, tree);
  }

  @Nullable Element element(Tree tree) {
    return trees.getElement(path(tree));
  }

  TypeKind kind(Tree tree) {
    TypeMirror type = trees.getTypeMirror(path(tree));
    return type == null ? TypeKind.NONE : type.getKind();
  }

  static ExpressionTree bare(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree inner ? bare(inner.getExpression()) : tree;
  }

  /** The compiler treats constants apart: {@code while (true)} never ends, and "X" == "X". */
  boolean isConstant(ExpressionTree expression) {
    ExpressionTree tree = bare(expression);
    if (tree instanceof BinaryTree both) {
      return isConstant(both.getLeftOperand()) && isConstant(both.getRightOperand());
    } else if (tree instanceof UnaryTree one) {
      return isConstant(one.getExpression());
    } else if (tree instanceof TypeCastTree cast) {
      return isConstant(cast.getExpression());
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return Stream.of(
              choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression())
          .allMatch(this::isConstant);
    }
    return tree instanceof LiteralTree
        || (element(tree) instanceof VariableElement variable
            && variable.getConstantValue() != null);
  }

  /** Whether it has a value whose type does not depend on where it stands. */
  boolean standsAlone(ExpressionTree expression) {
    ExpressionTree tree = bare(expression);
    Element element = element(tree);
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT ->
          element instanceof VariableElement
              && !element.getSimpleName().toString().matches("this|super|class");
      case METHOD_INVOCATION ->
          kind(tree) != TypeKind.VOID
              && element instanceof ExecutableElement method
              && method.getTypeParameters().isEmpty();
      case NEW_CLASS -> !(((NewClassTree) tree).getIdentifier() instanceof ParameterizedTypeTree);
      case NEW_ARRAY -> ((NewArrayTree) tree).getType() != null;
      case CONDITIONAL_EXPRESSION, SWITCH_EXPRESSION -> kind(tree).isPrimitive();
      case LAMBDA_EXPRESSION, MEMBER_REFERENCE, NULL_LITERAL -> false;
      default -> true;
    };
  }

  /** A pattern's variables would be out of scope after a probe. */
  static boolean binds(Tree tree) {
    return Boolean.TRUE.equals(
        new TreeScanner<Boolean, Boolean>() {
          @Override
          public Boolean visitInstanceOf(InstanceOfTree test, Boolean unused) {
            return test.getPattern() != null;
          }

          @Override
          public Boolean reduce(@Nullable Boolean one, @Nullable Boolean other) {
            return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
          }
        }.scan(tree, false));
  }
}
