package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.BREAK;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.DO_WHILE_LOOP;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;
import static com.sun.source.tree.Tree.Kind.WHILE_LOOP;
import static com.sun.source.tree.Tree.Kind.YIELD;

import coach.rules.LoopSlips;
import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in taking turns: asking again, and ending the game. */
final class TurnSlips {
  static final List<Reading.Rule> RULES =
      List.of(TurnSlips::stale, TurnSlips::askingAgain, TurnSlips::gameLoop, TurnSlips::ending);

  private static final String MOVES = "turn|move|placeMark";

  private TurnSlips() {}

  private static void stale(Node it, Reading reading) {
    Node loop =
        it.is(VARIABLE) && reading.isStage("play|game-play|match")
            ? Flow.after(it).stream()
                .filter(later -> later.isLoop() && later.call(MOVES).exists())
                .findFirst()
                .orElse(Node.NONE)
            : Node.NONE;
    boolean isAboutTheGame =
        it.has(
            "\\b(won|winner|isOver|isDraw|isFull|currentPlayer|turnCount|hasEmptyPositions|win)\\b(?! =)|players\\.get\\(\\D");
    if (loop.exists()
        && Variables.isLocal(it)
        && isAboutTheGame
        && !it.has("->|::")
        && Variables.changes(it).isEmpty()
        && it.uses.stream().anyMatch(use -> !use.isBefore(loop) && !loop.child(0).is(VARIABLE))) {
      reading.at(it, "stale", it, loop.place());
    }
  }

  private static void askingAgain(Node it, Reading reading) {
    if (!reading.isStage("turn")) {
      return;
    }
    if (it.is(WHILE_LOOP, DO_WHILE_LOOP)
        && it.condition().isCall("isValidMove")
        && it.has("nextLine")) {
      reading.at(it.condition(), "repeats-while", "the move is valid", "it is not");
    } else if (Flow.isRecursive(it)
        && it.isA("void")
        && !it.statement().next().is(RETURN)
        && Flow.after(it.inside(IF)).stream()
            .anyMatch(later -> later.call("move|displayBoard").exists())) {
      reading.at(it, "carries-on", it.name());
    } else if (it.is(IF)
        && it.condition().has("isValidMove")
        && !reading.has("\\b(while|for) \\(")
        && reading.members.stream().noneMatch(Flow::leadsBackToItself)) {
      reading.at(
          it,
          Flow.reach(it).stream().anyMatch(code -> code.has("nextLine"))
              ? "asks-once-more"
              : "never-asks-again");
    } else if (it.isCall("move")
        && it.loop().condition().matches("!isValidMove.*")
        && it.statement().parent().equals(it.loop().body())
        && !it.loop().has("continue")) {
      reading.at(it, "moves-in-the-loop");
    } else if (it.isCall("move")
        && Variables.value(it.argument(2)).isLiteral()
        && reading.all(other -> other.isCall("move")).size() == 1) {
      reading.at(it, "one-mark", it.argument(2));
    } else if (it.isCall("displayBoard")
        && it.method().calls("displayBoard").size() == 1
        && it.isBefore(it.method().call("move"))) {
      reading.at(it, "shown-too-soon");
    } else if (it.is(WHILE_LOOP, DO_WHILE_LOOP)
        && it.condition().isCall("isPositionTaken")
        && !reading.has("isValidMove|[<>]")) {
      reading.at(it.condition(), "taken-for-valid");
    }
  }

  private static void gameLoop(Node it, Reading reading) {
    if (!reading.isStage("play|game-play|match")
        || !it.isLoop()
        || !it.call(MOVES).exists()
        || it.loop().exists()
        || !reading.program.isOfAStage(it.method())) {
      return;
    }
    Node test = it.condition();
    List<Node> turns =
        it.body().statements().stream().filter(each -> each.only().isCall("turn")).toList();
    if (test.matches("isOver\\(\\w+\\)|!.*hasEmptyPositions\\(\\)") && !test.isBinary()) {
      reading.at(test, "repeats-while", "the game is over", "it is not");
    } else if (test.is(CONDITIONAL_OR)
        && !Flow.mayLeave(it)
        && test.has("won|win|isOver")
        && test.has("isFull|isDraw|hasEmpty")) {
      reading.at(test, "goes-on-while-either");
    } else if (test.matches("!is(Full|Draw)\\(\\w+\\)") && !Flow.mayLeave(it)) {
      reading.at(test, "ignores-an-ending", "someone has won");
    } else if (test.matches(
            "!(won|winner)\\(\\w+\\)\\.isPresent\\(\\)|(won|winner)\\(\\w+\\)\\.isEmpty\\(\\)")
        && !Flow.mayLeave(it)) {
      reading.at(test, "ignores-an-ending", "it is a draw");
    } else if (turns.size() == 2 && turns.get(0).next().equals(turns.get(1))) {
      reading.at(turns.get(1), "two-turns");
    } else if (it.is(DO_WHILE_LOOP)
        && reading.isStage("play")
        && it.body().child(0).only().isCall("turn")
        && !it.previous().is(IF)
        && !it.inside(IF).exists()) {
      reading.at(it, "do-before-asking");
    } else if (it.is(FOR_LOOP)
        && it.any(part -> part.is(CATCH) && !part.has("--|-=| - 1"))
        && Variables.changes(LoopSlips.counter(it), it.body()).isEmpty()
        && !Variables.changes(LoopSlips.counter(it)).isEmpty()
        && !it.body().any(Node::isLoop)) {
      reading.at(it, "for-loses-a-turn");
    }
  }

  private static void ending(Node it, Reading reading) {
    if (!Flow.isPrint(it) || !reading.isStage("play|game-play|match")) {
      return;
    }
    Node branch = it.statement().parent();
    Node loop = it.loop();
    if (it.has("won!") && loop.exists() && branch.parent().is(IF)) {
      if (!Flow.mayLeave(branch)
          && !branch.any(part -> Variables.isChange(part) || part.is(YIELD))
          && !loop.condition().has("win|won|Over")
          && !Flow.after(branch.parent()).stream().anyMatch(Flow::mayLeave)) {
        reading.at(it, "plays-on");
      } else if (branch.last().is(BREAK)
          && !loop.loop().exists()
          && Flow.isPrint(loop.next().only())
          && loop.next().has("draw")) {
        reading.at(branch.last(), "break-for-return", loop.next().place());
      }
    } else if (it.has("Cat.?'s|draw\\.")
        && branch.equals(loop.body())
        && !Flow.mayLeave(branch.last())) {
      reading.at(it, "draw-in-the-loop");
    } else if (it.has("Cat.?'s")
        && it.statement().previous().is(IF)
        && it.statement().previous().has("Congrat")
        && !Flow.mayLeave(it.statement().previous())) {
      reading.at(it, "both-verdicts");
    } else if (it.has("Cat.?'s|draw\\.")
        && branch.parent().body().equals(branch)
        && branch.parent().is(IF)
        && it.method().call(MOVES).isBefore(it)
        && branch
            .parent()
            .condition()
            .matches("isFull\\(\\w+\\)|turnCount\\(\\w+\\) [=>]= 9|!\\S*hasEmptyPositions\\(\\)")
        && (branch.next().has("won!|Congrat")
            || !it.method()
                .first(part -> part.isCall("won|winner|win") && !part.statement().isLoop())
                .isBefore(it))) {
      reading.at(branch.parent(), "full-before-won");
    }
  }
}
