package coach.trace;

import static java.util.Objects.requireNonNull;

import coach.trace.Site.Line;
import coach.trace.StatementProbes.Setting;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Goes through one file's typed tree, and adds probes to the body of each method. */
@SuppressWarnings("VoidUsed")
final class MethodProbes extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final ProbedFile draft;
  private final Expressions typed;
  private final Conditions conditions;
  private final StatementProbes statements;

  /** Null outside a method: a table that is filled by no call must stay so. */
  private @Nullable Setting setting;

  private @Nullable Line line;

  MethodProbes(ProbedFile draft, Expressions typed) {
    this.draft = draft;
    this.typed = typed;
    this.conditions = new Conditions(draft, typed);
    this.statements = new StatementProbes(draft, typed, conditions);
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null || draft.end(tree) < 0) {
      return null;
    }
    Setting outerSetting = setting;
    Line outerLine = line;
    line = statements.lines.getOrDefault(tree, line);
    if (tree instanceof ClassTree) {
      setting = null;
      line = null;
    } else if (tree instanceof MethodTree method && method.getBody() != null) {
      setting = method(method);
    } else if (setting != null) {
      setting = inside(tree, setting);
    }
    draft.around(tree, () -> super.scan(tree, unused));
    setting = outerSetting;
    line = outerLine;
    return null;
  }

  private @Nullable Setting method(MethodTree method) {
    List<? extends StatementTree> body = method.getBody().getStatements();
    int first = 0;
    int from = draft.start(method.getBody()) + 1;
    for (int i = 0; i < body.size(); i++) {
      if (callsConstructor(body.get(i))) {
        first = i + 1;
        from = Math.max(from, draft.end(body.get(i)));
      }
    }
    if (!(typed.element(method) instanceof ExecutableElement element)
        || (first == body.size() && from > draft.start(method.getBody()) + 1)) {
      return null;
    }
    TypeElement type = (TypeElement) requireNonNull(element.getEnclosingElement());
    Tree returns = method.getReturnType();
    String name = (returns == null ? type.getSimpleName() : method.getName()).toString();
    List<String> names =
        method.getParameters().stream().map(each -> each.getName().toString()).toList();
    int start =
        draft.find(
            name,
            Math.max(
                draft.start(method),
                Math.max(
                    draft.end(method.getModifiers()), returns == null ? 0 : draft.end(returns))));
    Setting inner = new Setting(0, false, String.valueOf(returns));
    Line head = statements.line(start, draft.start(method.getBody()), inner);
    int site =
        draft.number(
            new Site.Method(
                head,
                type.getQualifiedName().toString(),
                name,
                names,
                draft.span(start, draft.end(method)),
                element.getReturnType().getKind() != TypeKind.VOID));
    String self =
        !element.getModifiers().contains(Modifier.STATIC)
            ? "this"
            : type.getSimpleName().isEmpty() ? "null" : type.getSimpleName() + ".class";
    String given =
        draft.call("given", self, "new java.lang.Object[] {" + String.join(", ", names) + "}");
    String before = " if (" + draft.call("enter", site) + ") " + given + "; try { ";
    String after = rethrow(true) + " finally { " + draft.call("leave") + "; } ";
    enclose(from, method.getBody(), before, after);
    sequence(body.subList(first, body.size()), draft.end(method), inner.deeper());
    return inner.deeper();
  }

  private static boolean callsConstructor(StatementTree statement) {
    return statement instanceof ExpressionStatementTree first
        && first.getExpression() instanceof MethodInvocationTree call
        && call.getMethodSelect().toString().matches("this|(.*\\.)?super");
  }

  private void enclose(int from, BlockTree block, String before, String after) {
    draft.insert(from, before);
    draft.insertLast(draft.end(block) - 1, after);
  }

  private String rethrow(boolean endsMethod) {
    return " } catch (java.lang.Throwable thrown$) { "
        + draft.call("threw", "thrown$", endsMethod)
        + "; throw thrown$; }";
  }

  /** Plans the probes of a tree's children, and gives the setting that they are in. */
  private Setting inside(Tree tree, Setting here) {
    Tree parent = getCurrentPath().getLeaf();
    if (tree instanceof BlockTree block && !(parent instanceof MethodTree)) {
      sequence(block.getStatements(), draft.end(block), here);
    } else if (tree instanceof IfTree choice) {
      boolean isElseIf = parent instanceof IfTree outer && tree.equals(outer.getElseStatement());
      return branches(choice, isElseIf ? here.shallower() : here);
    } else if (tree instanceof CaseTree label) {
      label(label, draft.end(parent), here);
      return here.deeper();
    } else if (tree instanceof TryTree attempt) {
      handlers(attempt, here);
      return here.deeper();
    } else if (tree instanceof LambdaExpressionTree lambda) {
      Setting inner = new Setting(here.depth() + 1, true, "");
      if (lambda.getBody() instanceof ExpressionTree body) {
        statements.lines.put(body, statements.lambda(lambda, body, inner));
      }
      return inner;
    } else if (line != null && tree instanceof ExpressionTree expression) {
      expression(expression, line);
    }
    StatementTree body = bodyOf(tree);
    if (body != null) {
      alone(body, "", here.deeper());
    }
    return body != null || tree instanceof SwitchTree || tree instanceof SwitchExpressionTree
        ? here.deeper()
        : here;
  }

  private static @Nullable StatementTree bodyOf(Tree tree) {
    return switch (tree.getKind()) {
      case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
      case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
      case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
      default -> null;
    };
  }

  private Setting branches(IfTree choice, Setting here) {
    StatementTree then = choice.getThenStatement();
    StatementTree otherwise = choice.getElseStatement();
    alone(then, "", here.deeper());
    if (otherwise instanceof IfTree) {
      alone(otherwise, "else ", here);
    } else if (otherwise != null) {
      Line word =
          statements.line(draft.find("else", draft.end(then)), statements.headEnd(otherwise), here);
      draft.wrap(otherwise, "{ " + draft.at(word) + "; ", " }");
      alone(otherwise, "", here.deeper());
    }
    return here.deeper();
  }

  private void handlers(TryTree attempt, Setting here) {
    BlockTree last = attempt.getBlock();
    enclose(draft.start(last) + 1, last, " try { ", rethrow(false));
    for (CatchTree handler : attempt.getCatches()) {
      last = handler.getBlock();
      opening(draft.start(handler), last, here);
    }
    if (attempt.getFinallyBlock() != null) {
      opening(draft.find("finally", draft.end(last)), attempt.getFinallyBlock(), here);
    }
  }

  private void opening(int from, BlockTree block, Setting here) {
    int inside = draft.start(block) + 1;
    draft.insert(inside, draft.at(statements.line(from, inside, here)) + "; ");
  }

  private void label(CaseTree label, int scopeEnd, Setting here) {
    List<? extends StatementTree> body = label.getStatements();
    if (label.getBody() instanceof StatementTree only) {
      Line head = statements.line(draft.start(label), statements.headEnd(only), here);
      draft.wrap(only, "{ " + draft.at(head) + "; ", " }");
      alone(only, "", here.deeper());
    } else if (body != null && !body.isEmpty()) {
      Line head = statements.line(draft.start(label), draft.start(body.get(0)), here);
      draft.wrap(body.get(0), draft.at(head) + "; ", "");
      sequence(body, scopeEnd, here.deeper());
    }
  }

  private void expression(ExpressionTree tree, Line in) {
    if (tree instanceof ConditionalExpressionTree choice) {
      conditions.probeWithin(choice.getCondition(), in);
    } else if (tree instanceof AssignmentTree set) {
      statements.assigned(tree, set.getVariable(), 0, in);
    } else if (tree instanceof CompoundAssignmentTree set) {
      statements.assigned(tree, set.getVariable(), 0, in);
    } else if (tree instanceof UnaryTree step) {
      switch (tree.getKind()) {
        case PREFIX_INCREMENT, PREFIX_DECREMENT ->
            statements.assigned(tree, step.getExpression(), 0, in);
        case POSTFIX_INCREMENT -> statements.assigned(tree, step.getExpression(), 1, in);
        case POSTFIX_DECREMENT -> statements.assigned(tree, step.getExpression(), -1, in);
        default -> {}
      }
    }
  }

  /** A statement that has no braces around it is given some. */
  private void alone(StatementTree statement, String prefix, Setting here) {
    draft.wrap(statement, "{ ", " }");
    announce(statement, prefix, draft.end(statement), here);
  }

  /** To javac, {@code int a = 1, b = 2;} is two statements that begin at one place. */
  private void sequence(List<? extends StatementTree> all, int scopeEnd, Setting here) {
    for (int first = 0, next = 0; first < all.size(); first = next) {
      while (next < all.size() && draft.start(all.get(next)) == draft.start(all.get(first))) {
        next++;
      }
      StatementTree last = all.get(next - 1);
      Line row = announce(all.get(first), "", draft.end(last), here);
      String reports = "";
      for (StatementTree each : all.subList(first, next)) {
        if (row != null && each instanceof VariableTree variable) {
          statements.lines.put(each, row);
          String report = statements.report(variable, row, scopeEnd);
          reports += variable.getInitializer() == null ? "" : report;
        }
      }
      draft.wrap(last, "", reports);
    }
  }

  private @Nullable Line announce(StatementTree statement, String prefix, int end, Setting here) {
    Site site = statements.probe(statement, prefix, end, here);
    Line row = site instanceof Site.Loop loop ? loop.head() : (Line) site;
    if (site != null && row != null) {
      draft.wrap(statement, draft.at(site) + "; ", "");
      statements.lines.put(statement, row);
    }
    return row;
  }
}
