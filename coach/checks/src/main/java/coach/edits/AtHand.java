package coach.edits;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Edits that use what the learner has written elsewhere: a value, a test, or a loop's own end. */
final class AtHand {
  /** How many other expressions are tried in one place. */
  private static final int MOST = 5;

  private final EditSite site;
  private final EditSite member;
  private final Unit unit;

  AtHand(EditSite site, EditSite member) {
    this.site = site;
    this.member = member;
    this.unit = site.unit();
  }

  void propose() {
    if (site.isValue()
        && site.isNumber()
        && !(site.tree() instanceof IdentifierTree)
        && !site.parent().isNumber()) {
      elsewhere(
              other ->
                  other.isNumber()
                      && other.tree() instanceof BinaryTree
                      && !other.parent().isNumber())
          .forEach(other -> site.replace(Slip.VALUE, 4, other));
    } else if (site.isValue()
        && site.is(TypeKind.BOOLEAN)
        && site.parent().tree() instanceof ParenthesizedTree
        && site.parent().parent().tree() instanceof StatementTree) {
      clauses();
    } else if (site.tree() instanceof ForLoopTree loop) {
      scaled(loop);
    } else if (site.tree() instanceof TypeCastTree cast
        && site.parent().tree() instanceof BinaryTree) {
      site.propose(
          Slip.ARITHMETIC,
          1,
          "",
          Splice.insert(unit.start(cast.getExpression()), "("),
          Splice.insert(site.parent().end(), ")"));
    }
    if (site.tree() instanceof StatementTree && site.parent().tree() instanceof BlockTree block) {
      int index = block.getStatements().indexOf(site.tree());
      if (index > 0
          && block.getStatements().get(index - 1) instanceof IfTree before
          && before.getElseStatement() == null
          && site.tree() instanceof ExpressionStatementTree) {
        site.propose(
            Slip.NOT_IN_ELSE,
            2,
            "else",
            new Splice(
                unit.end(before),
                site.start(),
                " else" + unit.text().substring(unit.end(before), site.start())));
      }
      if (site.tree() instanceof ExpressionStatementTree statement
          && statement.getExpression() instanceof MethodInvocationTree
          && !site.text().startsWith("System.")) {
        guards();
      }
    }
  }

  /** The texts of such expressions in this member, the nearest first. */
  private Stream<String> elsewhere(Predicate<EditSite> wanted) {
    return member.inwards().stream()
        .filter(
            other -> other.isValue() && wanted.test(other) && !site.text().contains(other.text()))
        .sorted(Comparator.comparingInt(other -> Math.abs(other.start() - site.start())))
        .map(EditSite::text)
        .distinct()
        .limit(MOST);
  }

  /** One more part for a condition: a test that is made elsewhere, or one for a blank or a null. */
  private void clauses() {
    Set<String> clauses = new LinkedHashSet<>();
    elsewhere(
            other ->
                other.is(TypeKind.BOOLEAN)
                    && !(other.tree() instanceof LiteralTree)
                    && !(other.tree() instanceof IdentifierTree)
                    && !other.tree().getKind().name().matches("CONDITIONAL_.*|LOGICAL_.*"))
        .forEach(test -> clauses.addAll(List.of("(" + test + ")", "!(" + test + ")")));
    site.inwards().stream()
        .filter(
            part ->
                part.isValue() && part.is(TypeKind.CHAR) && !(part.tree() instanceof LiteralTree))
        .limit(1)
        .forEach(
            part ->
                site.unit().alike().texts().stream()
                    .filter(text -> text.matches("\\W|_"))
                    .forEach(blank -> clauses.add(part.text() + " != '" + blank + "'")));
    site.inReach().variables().stream()
        .filter(
            each ->
                each.type().getKind() == TypeKind.DECLARED
                    && member.text().matches("(?s).*\\b" + Pattern.quote(each.name()) + "\\b.*"))
        .limit(MOST)
        .forEach(each -> clauses.add(each.name() + " == null"));
    for (String clause : clauses) {
      site.propose(
          Slip.CLAUSE,
          clause.endsWith("'") ? 4 : 5,
          clause.replaceFirst(".* != ", ""),
          unit.replace(site.tree(), unit.tight(site.tree()) + " && " + clause));
      site.replace(Slip.CLAUSE, 5, site.text() + " || " + clause);
    }
  }

  /** A step in a loop that should not be taken once the loop's own condition is false. */
  private void guards() {
    site.outwards()
        .map(
            around ->
                around.tree() instanceof WhileLoopTree loop
                    ? loop.getCondition()
                    : around.tree() instanceof DoWhileLoopTree loop ? loop.getCondition() : null)
        .filter(test -> test != null && !unit.text(test).equals("(true)"))
        .limit(1)
        .forEach(
            test ->
                site.propose(
                    Slip.UNGUARDED,
                    4,
                    "",
                    unit.replace(
                        site.tree(), "if (!" + unit.text(test) + ") break; " + site.text())));
  }

  /** A counter that goes up by one, where each pass should begin a whole stride further on. */
  private void scaled(ForLoopTree loop) {
    if (loop.getInitializer().size() == 1
        && loop.getInitializer().get(0) instanceof VariableTree counter
        && loop.getCondition() instanceof BinaryTree test) {
      String name = counter.getName().toString();
      String scaled = "(" + name + " * " + unit.tight(test.getRightOperand()) + ")";
      Splice[] uses =
          site.child(loop.getStatement()).inwards().stream()
              .filter(use -> use.tree() instanceof IdentifierTree && use.text().equals(name))
              .map(use -> unit.replace(use.tree(), scaled))
              .toArray(Splice[]::new);
      if (uses.length > 1) {
        site.proposeReaching(Slip.STRIDE, 3, "", uses[0].from(), uses);
      }
    }
  }
}
