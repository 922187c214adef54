package coach.edits;

import coach.course.Lexer;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Edits to what a statement does, and to what runs after it. */
final class Statements {
  private final EditSite site;
  private final Unit unit;

  Statements(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    Tree tree = site.tree();
    boolean inBlock = site.parent().tree() instanceof BlockTree;
    if (tree instanceof VariableTree variable) {
      declaration(variable);
    } else if (tree instanceof ExpressionStatementTree statement
        && !(site.parent().tree() instanceof ForLoopTree && site.text().endsWith("++"))) {
      dropped(site.child(statement.getExpression()));
    } else if (tree instanceof IfTree choice) {
      choice(choice);
    } else if (tree instanceof WhileLoopTree) {
      keyword("while", "if", Slip.REPEATS);
    } else if (tree instanceof EmptyStatementTree && !inBlock) {
      site.replace(Slip.FLOW, 1, "");
    } else if (tree instanceof BreakTree
        || tree instanceof ContinueTree
        || tree instanceof ReturnTree) {
      jump();
    }
    boolean isJump =
        tree instanceof ReturnTree
            || tree instanceof BreakTree
            || tree instanceof ThrowTree
            || tree instanceof ContinueTree;
    if ((isJump || tree instanceof ExpressionStatementTree || tree instanceof IfTree)
        && site.text().matches("(?s).*[;}]")) {
      site.propose(
          leavesALoop() ? Slip.LEAVES : Slip.EXTRA,
          isJump && site.isInLoop() ? 2 : tree instanceof IfTree ? 4 : 3,
          "without " + site.text(),
          inBlock ? unit.remove(tree) : unit.replace(tree, "{}"));
    }
  }

  private void declaration(VariableTree variable) {
    String name = variable.getName().toString();
    if (site.parent().tree() instanceof BlockTree
        && variable.getInitializer() != null
        && site.inReach().variables().stream().anyMatch(other -> other.name().equals(name))) {
      site.propose(
          Slip.STORING,
          1,
          "unhidden",
          new Splice(site.start(), unit.start(variable.getInitializer()), name + " = "));
    }
  }

  private void dropped(EditSite value) {
    boolean isCall = value.tree() instanceof MethodInvocationTree;
    if (value.tree() instanceof NewClassTree && value.type().toString().endsWith("Exception")) {
      site.propose(Slip.DROPPED, 1, Splice.insert(site.start(), "throw "));
    } else if ((isCall || value.tree() instanceof NewClassTree) && !value.is(TypeKind.VOID)) {
      site.propose(Slip.DROPPED, 1, Splice.insert(site.start(), "return "));
      if (value.tree() instanceof MethodInvocationTree call
          && call.getMethodSelect() instanceof MemberSelectTree select) {
        keepApart(value.child(select).child(select.getExpression()), value, Slip.DROPPED);
      }
      for (InReach.Named variable : site.inReach().variables()) {
        if (site.fits(value.type(), variable.type())) {
          site.propose(Slip.DROPPED, 1, Splice.insert(site.start(), variable.name() + " = "));
          if (value.isNumber()) {
            site.propose(Slip.DROPPED, 1, Splice.insert(site.start(), variable.name() + " += "));
          }
        }
      }
    } else if (value.tree() instanceof MethodInvocationTree call
        && value.text().startsWith("System.")
        && call.getArguments().size() == 1) {
      String printed = unit.text(call.getArguments().get(0));
      site.propose(
          Slip.DROPPED, 3, "returned", unit.replace(site.tree(), "return " + printed + ";"));
      site.propose(
          Slip.FLOW,
          3,
          "thrown",
          unit.replace(
              site.tree(),
              "throw new " + site.unit().alike().exceptions().get(0) + "(" + printed + ");"));
      if (value.text().startsWith("System.err")) {
        site.propose(
            Slip.VALUE,
            2,
            new Splice(site.start(), site.start() + "System.err".length(), "System.out"));
      }
    } else if (value.tree() instanceof AssignmentTree assignment && site.isInLoop()) {
      keepApart(
          value.child(assignment.getVariable()),
          value.child(assignment.getExpression()),
          Slip.STORING);
      site.replace(Slip.FLOW, 4, "return " + unit.text(assignment.getExpression()) + ";");
    }
  }

  /** The value needs a variable of its own, which the rest of the block uses for the original. */
  private void keepApart(EditSite original, EditSite value, Slip slip) {
    if (original.tree() instanceof IdentifierTree && site.fits(value.type(), original.type())) {
      String type = original.type().toString().replaceAll("\\b[a-z]\\w*\\.", "");
      Stream<Splice> uses =
          site.parent().inwards().stream()
              .filter(
                  use ->
                      use.start() >= site.end()
                          && use.tree() instanceof IdentifierTree
                          && use.text().equals(original.text()))
              .map(use -> unit.replace(use.tree(), "changed"));
      Splice kept = new Splice(site.start(), value.start(), type + " changed = ");
      Splice[] all = Stream.concat(Stream.of(kept), uses).toArray(Splice[]::new);
      if (all.length > 1) {
        site.propose(slip, 2, "kept apart", all);
      }
    }
  }

  private void choice(IfTree tree) {
    if (tree.getElseStatement() == null) {
      // A break would belong to the new loop, so the edit would only be a strange way to delete it.
      if (site.inwards().stream().noneMatch(part -> part.tree() instanceof BreakTree)) {
        keyword("if", "while", Slip.ONCE);
      }
    } else {
      EditSite otherwise = site.child(tree.getElseStatement());
      int gap = unit.end(tree.getThenStatement());
      int at = gap + Lexer.code(unit.text().substring(gap, otherwise.start())).indexOf("else");
      site.propose(Slip.ELSE, 3, new Splice(at, otherwise.start(), ""));
      if (otherwise.tree() instanceof IfTree next) {
        int end = unit.end(next.getThenStatement());
        site.proposeReaching(
            Slip.ORDER,
            3,
            "",
            otherwise.start(),
            new Splice(site.start(), gap, unit.text().substring(otherwise.start(), end)),
            new Splice(otherwise.start(), end, unit.text().substring(site.start(), gap)));
      }
    }
    if (site.parent().tree() instanceof BlockTree block) {
      int index = block.getStatements().indexOf(tree);
      if (index > 0 && block.getStatements().get(index - 1) instanceof IfTree) {
        site.propose(Slip.NO_ELSE, 2, Splice.insert(site.start(), "else "));
      }
    }
  }

  private boolean leavesALoop() {
    return site.isInLoop()
        && (site.tree() instanceof ReturnTree
            || (site.tree() instanceof BreakTree && site.inside(CaseTree.class).isEmpty()));
  }

  private void jump() {
    if (!site.isInLoop()) {
      return;
    }
    List.of("break;", "continue;", "return;")
        .forEach(
            other ->
                site.replace(
                    other.equals("continue;") && leavesALoop() ? Slip.LEAVES : Slip.FLOW,
                    site.tree() instanceof ReturnTree ? 3 : 2,
                    other));
    if (!(site.tree() instanceof ReturnTree exit) || exit.getExpression() == null) {
      return;
    }
    EditSite value = site.child(exit.getExpression());
    if (value.is(TypeKind.BOOLEAN) && !(value.tree() instanceof LiteralTree)) {
      site.replace(Slip.LEAVES, 3, "if (" + value.text() + ") return true;");
      site.replace(Slip.LEAVES, 3, "if (!" + unit.tight(value.tree()) + ") return false;");
    }
    for (InReach.Named variable : site.inReach().variables()) {
      if (site.fits(value.type(), variable.type())) {
        site.replace(
            Slip.LEAVES,
            3,
            variable.name() + (value.isNumber() ? " += " : " = ") + value.text() + ";");
      }
    }
  }

  private void keyword(String written, String other, Slip slip) {
    site.propose(slip, 2, "", new Splice(site.start(), site.start() + written.length(), other));
  }
}
