package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.BREAK;
import static com.sun.source.tree.Tree.Kind.GREATER_THAN;
import static com.sun.source.tree.Tree.Kind.GREATER_THAN_EQUAL;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.LESS_THAN;
import static com.sun.source.tree.Tree.Kind.NULL_LITERAL;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in keeping the best score so far, and the move that earned it. */
final class BestSlips {
  static final List<Reading.Rule> RULES = List.of(BestSlips::bestSoFar, BestSlips::startOfBest);

  private BestSlips() {}

  /** Whether this compares a new score with the best so far, to keep the higher or the lower. */
  static boolean keeps(Node test, boolean higher) {
    if (!Flow.isOrdering(test)
        || !test.inside(IF).condition().holds(test)
        || test.children.stream().anyMatch(Node::isLiteral)) {
      return false;
    }
    boolean isNewFirst = best(test).equals(test.child(1).declaration());
    return best(test).exists()
        && (test.is(GREATER_THAN, GREATER_THAN_EQUAL) == isNewFirst) == higher;
  }

  /** Of the two sides of a comparison in a loop, the one that is kept from pass to pass. */
  private static Node best(Node test) {
    List<Node> kept =
        test.children.stream()
            .map(Node::declaration)
            .filter(side -> side.is(VARIABLE) && !test.loop().holds(side))
            .toList();
    return kept.size() == 1 ? kept.get(0) : Node.NONE;
  }

  private static void startOfBest(Node it, Reading reading) {
    if (!reading.isStage("minimax|perfect-player") || !Variables.isLocal(it) || !it.isA("int")) {
      return;
    }
    Node test =
        it.uses.stream()
            .map(Node::parent)
            .filter(use -> use.loop().exists() && (keeps(use, true) || use.isCall("max")))
            .findFirst()
            .orElse(Node.NONE);
    Node move =
        it.method()
            .first(
                part ->
                    Variables.isLocal(part)
                        && part.isA("Position")
                        && part.child(0).is(NULL_LITERAL));
    boolean isStrict = test.is(GREATER_THAN, LESS_THAN);
    if (it.method().has("== null|first")
        || Variables.changes(it).stream().anyMatch(change -> change.last().has("^-?\\d|VALUE"))) {
      return;
    } else if (test.exists()
        && it.child(0).matches("\\d+|Integer\\.MAX_VALUE")
        && (isStrict || reading.isStage("minimax") || move.exists())) {
      reading.at(it, "best-starts-too-high", it, it.child(0));
    } else if (it.child(0).matches("0|-\\d+|Integer\\.MIN_VALUE")
        && !test.exists()
        && reading.isStage("minimax")
        && it.uses.stream()
            .map(Node::parent)
            .anyMatch(use -> use.loop().exists() && (keeps(use, false) || use.isCall("min")))) {
      reading.at(it, "worst-starts-too-low", it, it.child(0));
    } else if (isStrict && it.child(0).matches("-1") && move.exists()) {
      reading.at(it, "best-stays-null", move, it);
    } else if (it.loop().exists()
        && it.child(0).matches("-?\\d+|\\S*VALUE")
        && it.uses.stream()
            .anyMatch(use -> use.loop().equals(it.loop()) && Flow.isOrdering(use.parent()))
        && it.parent().is(BLOCK)) {
      reading.at(it, "best-starts-again", it);
    }
  }

  private static void bestSoFar(Node it, Reading reading) {
    if (!reading.isStage("minimax|perfect-player") || !(keeps(it, true) || keeps(it, false))) {
      return;
    }
    Node branching = it.inside(IF);
    if (Variables.changes(best(it), it.loop()).isEmpty()
        && Variables.isLocal(best(it))
        && branching.body().any(Variables::isChange)) {
      reading.at(branching, "best-score-not-kept", best(it));
    } else if (branching.body().last().is(RETURN, BREAK)
        && !Variables.changes(best(it), branching).isEmpty()) {
      reading.at(branching.body().last(), "first-better");
    } else if (reading.isStage("perfect-player")
        && it.method().isA("Position")
        && !it.loop()
            .any(
                part ->
                    (part.is(ASSIGNMENT)
                            && !part.child(1).any(SearchSlips::isSearch)
                            && !Variables.names(part.child(0), best(it)))
                        || part.is(RETURN)
                        || part.isCall("add"))) {
      reading.at(branching, "best-move-not-kept");
    } else if (Variables.isField(best(it))
        && Variables.changes(best(it)).stream()
            .allMatch(
                change -> it.loop().holds(change) || Variables.isConstructor(change.method()))) {
      reading.at(best(it), "best-in-a-field", best(it));
    }
  }
}
