package coach.trace;

import coach.trace.Site.Line;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Cuts a condition at each {@code &&} and {@code ||}, and probes each part and its operands. */
final class Conditions {
  private static final String MORE = "    ";

  private final ProbedFile draft;
  private final Expressions typed;
  private final Set<Tree> probed = new HashSet<>();

  Conditions(ProbedFile draft, Expressions typed) {
    this.draft = draft;
    this.typed = typed;
  }

  /** The condition that decides a value: itself, or that of its {@code ? :}, or none. */
  @Nullable ExpressionTree behind(@Nullable ExpressionTree value) {
    if (value != null && Expressions.bare(value) instanceof ConditionalExpressionTree choice) {
      return choice.getCondition();
    }
    return value != null && typed.kind(value) == TypeKind.BOOLEAN ? value : null;
  }

  /** Where the first row of a statement with this condition ends. */
  int firstCut(@Nullable ExpressionTree condition, int end) {
    List<Integer> cuts = new ArrayList<>();
    parts(condition, cuts);
    return cuts.isEmpty() ? end : cuts.get(0);
  }

  /** Gives each part after the first a row, the last of which runs to the end that is given. */
  void probe(@Nullable ExpressionTree condition, Line first, @Nullable Site opens, int end) {
    List<Integer> cuts = new ArrayList<>();
    List<ExpressionTree> parts = parts(condition, cuts);
    cuts.add(end);
    for (int i = 0; i < parts.size(); i++) {
      Site row = opens;
      if (i > 0) {
        int from = cuts.get(i - 1);
        String code = MORE + draft.code(from, cuts.get(i)).strip();
        row =
            new Line(
                draft.place(draft.start(parts.get(i))),
                code,
                first.depth(),
                first.position(),
                i < parts.size() - 1,
                first.inLambda());
      }
      probePart(parts.get(i), first, row);
    }
  }

  /** For a condition deep inside a statement, which gets no rows of its own. */
  void probeWithin(ExpressionTree condition, Line line) {
    parts(condition, new ArrayList<>()).forEach(part -> probePart(part, line, null));
  }

  private List<ExpressionTree> parts(@Nullable ExpressionTree condition, List<Integer> cuts) {
    List<ExpressionTree> parts = new ArrayList<>();
    if (condition != null && !Expressions.binds(condition)) {
      split(condition, parts, cuts);
    }
    return parts;
  }

  private void split(ExpressionTree condition, List<ExpressionTree> parts, List<Integer> cuts) {
    ExpressionTree tree = Expressions.bare(condition);
    if (!isCompound(tree)) {
      parts.add(tree);
    } else if (tree instanceof BinaryTree both) {
      split(both.getLeftOperand(), parts, cuts);
      cuts.add(draft.end(both.getLeftOperand()));
      split(both.getRightOperand(), parts, cuts);
    } else {
      split(((UnaryTree) tree).getExpression(), parts, cuts);
    }
  }

  private static boolean isCompound(ExpressionTree tree) {
    return switch (tree.getKind()) {
      case CONDITIONAL_AND, CONDITIONAL_OR -> true;
      case LOGICAL_COMPLEMENT -> isCompound(Expressions.bare(((UnaryTree) tree).getExpression()));
      default -> false;
    };
  }

  private void probePart(ExpressionTree part, Line line, @Nullable Site opens) {
    if (typed.isConstant(part) || !typed.standsAlone(part) || !probed.add(part)) {
      return;
    }
    List<ExpressionTree> operands = new ArrayList<>();
    findOperands(part, true, operands);
    List<String> words = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    int done = draft.start(part);
    for (ExpressionTree operand : operands) {
      words.add(draft.code(done, draft.start(operand)));
      done = draft.end(operand);
      words.add(draft.code(draft.start(operand), done));
      numbers.add(draft.number(new Site.Operand()));
      draft.watch(operand, numbers.get(numbers.size() - 1));
    }
    words.add(draft.code(done, draft.end(part)));
    draft.watch(part, draft.at(new Site.Test(line, opens, words, numbers)));
  }

  /** The call that is the whole condition shows its arguments. Any other shows its result. */
  private void findOperands(
      ExpressionTree expression, boolean isWhole, List<ExpressionTree> found) {
    ExpressionTree tree = Expressions.bare(expression);
    if (tree instanceof BinaryTree both) {
      findOperands(both.getLeftOperand(), false, found);
      findOperands(both.getRightOperand(), false, found);
    } else if (tree instanceof UnaryTree not && not.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      findOperands(not.getExpression(), isWhole, found);
    } else if (isWhole && tree instanceof MethodInvocationTree call) {
      if (call.getMethodSelect() instanceof MemberSelectTree member) {
        findOperands(member.getExpression(), false, found);
      }
      call.getArguments().forEach(argument -> findOperands(argument, false, found));
    } else if (!isWhole && !typed.isConstant(tree) && typed.standsAlone(tree)) {
      found.add(tree);
    }
  }
}
