package coach.edits;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;

/** Edits that move a statement: past its neighbours, out of its block, or into the next one. */
final class Moves {
  /** How many statements one may be moved past. */
  private static final int REACH = 4;

  private final EditSite site;
  private final Unit unit;

  Moves(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    if (site.tree() instanceof StatementTree && site.parent().tree() instanceof BlockTree block) {
      List<? extends StatementTree> all =
          block.getStatements().stream().filter(unit::isWritten).toList();
      int index = all.indexOf(site.tree());
      // Of two that are out of order, the one that comes too soon is blamed, so it is tried first.
      all.stream().skip(index + 1L).limit(REACH).forEach(later -> after(later, 3));
      all.subList(Math.max(0, index - REACH), Math.max(0, index - 1))
          .forEach(earlier -> before(earlier, 4));
      outwards();
      all.stream().skip(index + 1L).limit(REACH).forEach(later -> into(later, true));
      if (index > 0) {
        into(all.get(index - 1), false);
        braces(all.get(index - 1));
      }
    }
  }

  private void outwards() {
    site.outwards()
        .skip(2)
        .takeWhile(
            around -> !(around.tree() instanceof MethodTree || around.tree() instanceof ClassTree))
        .filter(
            around ->
                around.tree() instanceof StatementTree
                    && around.parent().tree() instanceof BlockTree)
        .limit(2)
        .forEach(
            around -> {
              if (!(site.tree() instanceof VariableTree)) {
                after(around.tree(), 3);
              }
              before(around.tree(), 3);
            });
  }

  private void into(Tree neighbour, boolean isLater) {
    EditSite holder = site.parent().child(neighbour);
    if (site.tree() instanceof VariableTree && !(isLater && holder.isLoop())) {
      return;
    }
    for (EditSite inner : holder.inwards()) {
      if (inner.tree() instanceof BlockTree block && !block.getStatements().isEmpty()) {
        Tree first = block.getStatements().get(0);
        Tree last = block.getStatements().get(block.getStatements().size() - 1);
        if (site.tree() instanceof VariableTree variable) {
          if (inner.parent().isLoop() && variable.getInitializer() != null) {
            move(
                2,
                "into a loop",
                unit.start(first),
                unit.insertBefore(first, unit.lifted(variable)));
            // A value that was worked out once, and is out of date by the next pass.
            String again = variable.getName() + " = " + unit.text(variable.getInitializer()) + ";";
            inner.child(last).proposeAtEnd(4, again);
            site.proposeReaching(
                Slip.ORDER, 3, "", unit.start(first), unit.insertBefore(first, again));
          }
        } else {
          if (isLater) {
            before(first, 4);
          }
          after(last, isLater ? 4 : 3);
        }
      }
    }
  }

  /** The statement was meant to belong to an {@code if} or a loop that has no braces. */
  private void braces(Tree previous) {
    site.parent().child(previous).inwards().stream()
        .skip(1)
        .filter(
            body ->
                body.tree() instanceof ExpressionStatementTree && body.end() == unit.end(previous))
        .findFirst()
        .ifPresent(
            body ->
                site.proposeReaching(
                    Slip.ORDER,
                    2,
                    "braces",
                    body.start(),
                    Splice.insert(body.start(), "{ "),
                    Splice.insert(site.end(), " }")));
  }

  private void before(Tree other, int cost) {
    move(cost, "", unit.start(other), unit.insertBefore(other, unit.lifted(site.tree())));
  }

  private void after(Tree other, int cost) {
    move(
        cost,
        "after " + other.getKind() + site.text(),
        unit.end(other),
        unit.insertAfter(other, unit.lifted(site.tree())));
  }

  private void move(int cost, String pattern, int position, Splice arrival) {
    site.proposeReaching(Slip.ORDER, cost, pattern, position, unit.remove(site.tree()), arrival);
  }
}
