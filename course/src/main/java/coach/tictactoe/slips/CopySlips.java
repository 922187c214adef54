package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.IDENTIFIER;
import static com.sun.source.tree.Tree.Kind.MEMBER_SELECT;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in making a board, a player or a list, and in copying one. */
final class CopySlips {
  static final List<Reading.Rule> RULES =
      List.of(
          CopySlips::sharedArrays,
          CopySlips::copying,
          CopySlips::secondObject,
          CopySlips::emptyList);

  private CopySlips() {}

  private static void sharedArrays(Node it, Reading reading) {
    if (it.isCall("fill") && it.argument(1).isA("char[]")) {
      reading.at(it, "shared-row");
    } else if (it.is(ASSIGNMENT)
        && it.child(0).is(ARRAY_ACCESS)
        && it.isA("char[]")
        && it.loop().exists()
        && Variables.isLocal(it.child(1).declaration())
        && !it.loop().holds(it.child(1).declaration())
        && Variables.changes(it.child(1).declaration()).isEmpty()) {
      reading.at(it, "shared-row");
    } else if (!reading.isStage("with-mark")) {
      return;
    } else if (it.isCall("clone|copyOf") && it.isA("char[][]") && !reading.has("for \\(")) {
      reading.at(it, "shallow-copy", it.name());
    } else if (it.is(ASSIGNMENT)
        && it.type().matches("char(\\[])+")
        && it.child(1).is(IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS)
        && it.child(1).any(part -> Variables.isField(part.declaration()))) {
      reading.at(it, "shared-array");
    }
  }

  private static void copying(Node it, Reading reading) {
    if (!reading.isStage("with-mark") || !it.method().name().equals("withMark")) {
      return;
    }
    boolean isOnThis = it.matches("(placeMark|set)\\(.*");
    if (it.is(VARIABLE)
        && it.child(0).matches("this")
        && Variables.changes(it).isEmpty()
        && it.uses.stream()
            .anyMatch(
                use -> use.parent().is(RETURN) || use.parent().parent().isCall("set|placeMark"))) {
      reading.at(it, "this-for-copy", it);
    } else if (it.is(METHOD_INVOCATION) && isOnThis && !it.method().has("'_'")) {
      reading.at(it, "changes-this", it.name());
    } else if (it.matches("return this;")) {
      reading.at(it, "returns-this");
    } else if (it.isCall("set")
        && it.argument(1).isCall("get")
        && it.argument(1).receiver().reads(it.receiver())) {
      reading.at(it, "copies-itself", it.receiver());
    } else if (it.isCall("set") && !it.loop().exists() && !it.method().has("placeMark|throw|->")) {
      reading.at(it, "set-for-place");

    } else if (it.isCall("placeMark")
        && !it.loop().exists()
        && Flow.after(it.statement()).stream()
            .anyMatch(later -> later.isLoop() && !later.has("if \\("))) {
      reading.at(it, "placed-before-copying");
    }
  }

  private static void secondObject(Node it, Reading reading) {
    if (!it.is(NEW_CLASS)) {
      return;
    }
    Node target = it.parent().child(0);
    if (it.parent().is(RETURN)
        && reading.isStage("new-game")
        && reading.program.isOfAStage(it.method())) {
      reading.at(it, "new-each-call", it.method(), it.type());
    } else if (it.isA("HumanPlayer")
        && it.parent().is(ASSIGNMENT)
        && (reading.isStage("switch-turn")
            || (reading.isStage("new-game")
                && reading.all(other -> other.is(NEW_CLASS) && other.isA("HumanPlayer")).indexOf(it)
                    == 2))) {
      reading.at(it, "third-player", target);
    } else if (it.isA("Board")
        && reading.isStage("match|game-play|careful-player|count-games|minimax|perfect-player")
        && reading.all(call -> call.isCall("set|get") && call.receiver().isA("Board")).isEmpty()) {
      reading.at(it, "another-board");
    }
  }

  private static void emptyList(Node it, Reading reading) {
    if (it.is(NEW_CLASS)
        && it.matches("new (Array|Linked)List<\\w*>\\(\\)")
        && it.parent().is(ASSIGNMENT)
        && it.loop().exists()
        && reading.isStage("index-pairs|legal-positions")) {
      reading.at(it, "list-made-again");
    } else if (it.isCall("add")
        && Variables.isField(it.receiver().declaration())
        && reading.isStage("legal-positions")
        && it.receiver().declaration().uses.stream()
            .noneMatch(
                use ->
                    use.parent().parent().isCall("clear|remove")
                        || (use.parent().is(ASSIGNMENT) && !Variables.isConstructor(use.method())))
        && it.method().name().equals("legalPositions")) {
      reading.at(it, "list-in-a-field", it.receiver());
    }
  }
}
