package coach.trace;

import coach.trace.Site.Line;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Decides the probes of one statement: its row, its condition, its passes and its values. */
final class StatementProbes {
  /**
   * Where a statement stands.
   *
   * @param returns the type that its method gives, or "" in a lambda
   */
  record Setting(int depth, boolean inLambda, String returns) {
    Setting shallower() {
      return new Setting(depth - 1, inLambda, returns);
    }

    Setting deeper() {
      return new Setting(depth + 1, inLambda, returns);
    }
  }

  private final ProbedFile draft;
  private final Expressions typed;
  private final Conditions conditions;
  private final Map<Element, Site.Span> scopes = new HashMap<>();

  /** The row that each statement's expressions belong to. */
  final Map<Tree, Line> lines = new HashMap<>();

  StatementProbes(ProbedFile draft, Expressions typed, Conditions conditions) {
    this.draft = draft;
    this.typed = typed;
    this.conditions = conditions;
  }

  Line line(int from, int to, Setting setting) {
    return line("", from, to, null, setting);
  }

  private Line line(
      String prefix, int from, int to, @Nullable ExpressionTree condition, Setting setting) {
    int cut = conditions.firstCut(condition, to);
    return new Line(
        draft.place(from),
        prefix + draft.code(from, cut).strip(),
        setting.depth(),
        from,
        cut < to,
        setting.inLambda());
  }

  /** A row whose condition is probed. */
  Line row(String prefix, int from, int to, @Nullable ExpressionTree condition, Setting setting) {
    Line line = line(prefix, from, to, condition, setting);
    conditions.probe(condition, line, null, to);
    return line;
  }

  /** A statement's head takes in the brace that opens its body. */
  int headEnd(StatementTree body) {
    return draft.start(body)
        + (body instanceof BlockTree || body instanceof EmptyStatementTree ? 1 : 0);
  }

  /** Gives the site that is to be reported just before the statement, if there is one. */
  @Nullable Site probe(StatementTree tree, String prefix, int end, Setting setting) {
    int from = draft.start(tree);
    if (tree instanceof LabeledStatementTree labeled) {
      return probe(labeled.getStatement(), labeled.getLabel() + ": ", end, setting);
    } else if (tree instanceof IfTree choice) {
      return row(prefix, from, headEnd(choice.getThenStatement()), choice.getCondition(), setting);
    } else if (tree instanceof SwitchTree choice) {
      Line line = line(from, draft.find("{", draft.end(choice.getExpression())) + 1, setting);
      result(Expressions.bare(choice.getExpression()), line, Site.Use.SWITCHED_ON);
      return line;
    } else if (tree instanceof TryTree attempt) {
      return line(from, headEnd(attempt.getBlock()), setting);
    } else if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
      return returning(exit, setting);
    } else if (tree instanceof VariableTree variable) {
      return row("", from, end, conditions.behind(variable.getInitializer()), setting);
    } else if (tree instanceof ExpressionStatementTree statement) {
      ExpressionTree value =
          statement.getExpression() instanceof AssignmentTree set ? set.getExpression() : null;
      Line line = row("", from, end, conditions.behind(value), setting);
      if (statement.getExpression() instanceof MethodInvocationTree call) {
        result(call, line, Site.Use.DROPPED);
      }
      return line;
    }
    return switch (tree.getKind()) {
      case RETURN, BREAK, CONTINUE, THROW, YIELD, ASSERT -> line(from, end, setting);
      default -> loop(tree, prefix, setting);
    };
  }

  /** A variable of the method's own type converts the value just as the return would. */
  private Line returning(ReturnTree exit, Setting setting) {
    ExpressionTree value = exit.getExpression();
    int from = draft.start(exit);
    Line line = line("", from, draft.end(exit), conditions.behind(value), setting);
    if (setting.returns().isEmpty()) {
      result(value, line, Site.Use.FROM_LAMBDA);
    } else {
      draft.wrap(exit, "{ " + setting.returns() + " result$; ", " }");
      draft.wrap(value, " ", "");
      draft.watch(value, draft.number(new Site.Result(line, Site.Use.RETURNED)));
      draft.wrap(value, "result$ = ", "");
    }
    conditions.probe(conditions.behind(value), line, null, draft.end(exit));
    return line;
  }

  /** The body of a lambda that is one expression. */
  Line lambda(LambdaExpressionTree lambda, ExpressionTree body, Setting setting) {
    Line line = line("", draft.start(lambda), draft.end(lambda), conditions.behind(body), setting);
    if (typed.standsAlone(body) && !typed.isConstant(body)) {
      Site.Result result = new Site.Result(line, Site.Use.FROM_LAMBDA);
      draft.watch(body, draft.at(result));
      conditions.probe(conditions.behind(body), line, null, draft.end(lambda));
    }
    return line;
  }

  private void result(ExpressionTree value, Line line, Site.Use use) {
    if (typed.standsAlone(value)
        && (!typed.isConstant(value) || typed.kind(value) == TypeKind.BOOLEAN)) {
      draft.watch(value, draft.number(new Site.Result(line, use)));
    }
  }

  private @Nullable Site loop(StatementTree tree, String prefix, Setting setting) {
    if (tree instanceof WhileLoopTree loop) {
      return loop(loop, prefix, loop.getCondition(), loop.getStatement(), setting);
    } else if (tree instanceof ForLoopTree loop) {
      Site.Loop site = loop(loop, prefix, loop.getCondition(), loop.getStatement(), setting);
      loop.getUpdate().stream()
          .findFirst()
          .ifPresent(first -> draft.wrap(first, draft.at(new Site.Round(site)) + ", ", ""));
      for (StatementTree first : loop.getInitializer()) {
        if (first instanceof VariableTree counter && canBeWatched(counter)) {
          draft.watch(
              counter.getInitializer(),
              declared(counter, site.head(), draft.start(loop), draft.end(loop)));
        }
      }
      return site;
    } else if (tree instanceof EnhancedForLoopTree loop) {
      Site.Loop site = loop(loop, prefix, null, loop.getStatement(), setting);
      if (typed.standsAlone(loop.getExpression())) {
        draft.watch(loop.getExpression(), draft.number(new Site.Items()));
      }
      draft.wrap(loop.getStatement(), report(loop.getVariable(), site.head(), draft.end(loop)), "");
      return site;
    } else if (tree instanceof DoWhileLoopTree loop) {
      Site.Loop site = loop(loop, prefix, null, loop.getStatement(), setting);
      int from = draft.find("while", draft.end(loop.getStatement()));
      Line foot =
          line(
              loop.getStatement() instanceof BlockTree ? "} " : "",
              from,
              draft.end(loop),
              loop.getCondition(),
              setting);
      conditions.probe(loop.getCondition(), foot, foot, draft.end(loop));
      lines.put(loop.getCondition(), foot);
      return site;
    }
    return null;
  }

  private Site.Loop loop(
      StatementTree loop,
      String prefix,
      @Nullable ExpressionTree condition,
      StatementTree body,
      Setting setting) {
    Line head = line(prefix, draft.start(loop), headEnd(body), condition, setting);
    Site.Loop site =
        new Site.Loop(
            head,
            draft.span(draft.start(loop), draft.end(loop)),
            draft.place(draft.end(loop)).line());
    conditions.probe(condition, head, new Site.Round(site), headEnd(body));
    draft.wrap(body, "{ " + draft.at(new Site.Pass(site)) + "; ", " }");
    return site;
  }

  /** Through a probe, {@code byte b = 0} would not compile, and {@code char c = 65} no more. */
  private boolean canBeWatched(VariableTree counter) {
    ExpressionTree first = counter.getInitializer();
    return first != null && typed.standsAlone(first) && typed.kind(first) == typed.kind(counter);
  }

  /** A statement that reports a new variable's value; or "", if it has no name. */
  String report(VariableTree variable, Line line, int scopeEnd) {
    int site = declared(variable, line, line.position(), scopeEnd);
    return variable.getName().isEmpty() ? "" : draft.call("value", site, variable.getName()) + "; ";
  }

  int declared(VariableTree variable, Line line, int from, int to) {
    Site.Span scope = draft.span(from, to);
    Element element = typed.element(variable);
    if (element != null) {
      scopes.put(element, scope);
    }
    return draft.number(new Site.Variable(line, variable.getName().toString(), scope, 0));
  }

  /** Fields and arrays need no probe: they are looked at after each row. */
  void assigned(ExpressionTree assignment, ExpressionTree target, int plus, Line line) {
    Element element = typed.element(Expressions.bare(target));
    if (element != null
        && Expressions.bare(target) instanceof IdentifierTree
        && !element.getKind().isField()) {
      Site.Span scope = scopes.getOrDefault(element, draft.span(0, Integer.MAX_VALUE));
      draft.watch(
          assignment,
          draft.number(new Site.Variable(line, element.getSimpleName().toString(), scope, plus)));
    }
  }
}
