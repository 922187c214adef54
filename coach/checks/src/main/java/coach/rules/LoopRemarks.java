package coach.rules;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BOOLEAN_LITERAL;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.CONTINUE;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.LESS_THAN;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.WHILE_LOOP;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Remarks on loops, and on exceptions. */
final class LoopRemarks {
  static final List<Reading.Rule> RULES =
      List.of(
          LoopRemarks::flag,
          LoopRemarks::indexOnlyReads,
          LoopRemarks::countingWhile,
          LoopRemarks::catching);

  private LoopRemarks() {}

  private static void flag(Node it, Reading reading) {
    Node loop = it.next();
    List<Node> changes = Variables.changes(it);
    if (Variables.isLocal(it)
        && it.child(0).is(BOOLEAN_LITERAL)
        && loop.isLoop()
        && loop.next().is(RETURN)
        && Variables.names(loop.next().child(0), it)
        && Variables.reads(it).size() == 1
        && !changes.isEmpty()
        && changes.stream()
            .allMatch(
                change ->
                    change.is(ASSIGNMENT)
                        && change.last().is(BOOLEAN_LITERAL)
                        && !change.last().reads(it.child(0)))
        && !Flow.mayChangeThings(loop)) {
      reading.at(it, "flag", it, changes.get(0).last());
    }
  }

  private static void indexOnlyReads(Node it, Reading reading) {
    Node index = LoopSlips.counter(it);
    Node size = it.condition().child(1);
    Node all =
        size.isCall("size")
            ? size.receiver()
            : size.name().equals("length") && !size.is(METHOD_INVOCATION)
                ? size.child(0)
                : Node.NONE;
    List<Node> uses = index.uses.stream().filter(it.body()::holds).map(Node::parent).toList();
    if (it.is(FOR_LOOP)
        && index.child(0).matches("0")
        && it.condition().is(LESS_THAN)
        && it.body().previous().matches("\\w+\\+\\+;")
        && !uses.isEmpty()
        && all.type().matches(".*\\[]|(Array)?List<.*")
        && !it.body().has("\\.(add|remove|set)\\(")
        && uses.stream()
            .allMatch(
                use ->
                    use.is(ARRAY_ACCESS)
                        ? use.child(0).reads(all) && !Variables.alters(use)
                        : use.isCall("get") && use.receiver().reads(all))) {
      reading.at(it, "index-only-reads", index, all);
    }
  }

  private static void countingWhile(Node it, Reading reading) {
    Node counter = it.condition().child(0).declaration();
    Node step = it.body().last().only();
    if (it.is(WHILE_LOOP)
        && Flow.isOrdering(it.condition())
        && Variables.isLocal(counter)
        && counter.child(0).exists()
        && counter.parent().equals(it.parent())
        && counter.uses.stream().allMatch(it::holds)
        && Variables.changes(counter).equals(List.of(step))
        && step.matches("\\w+\\+\\+|\\+\\+\\w+|\\w+ \\+= 1|(\\w+) = \\1 \\+ 1")
        && !it.any(part -> part.is(CONTINUE))) {
      reading.at(it, "counting-while", counter);
    }
  }

  private static void catching(Node it, Reading reading) {
    String caught = it.is(CATCH) ? it.child(0).type() : "";
    if (caught.matches("(Array)?IndexOutOfBoundsException")) {
      reading.at(it, "exception-for-test", "an index is out of range");
    } else if (caught.equals("NullPointerException")) {
      reading.at(it, "exception-for-test", "something is null");
    } else if (caught.matches("Exception|RuntimeException|Throwable") && !it.child(0).has("\\|")) {
      reading.at(it, "catches-everything", caught);
    }
  }
}
