package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.BREAK;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.PLUS;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.result.Comparison;
import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.regex.Pattern;

/** Slips in choosing a move: by chance, or by trying it out first. */
final class PlayerSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          PlayerSlips::realBoard,
          PlayerSlips::chance,
          PlayerSlips::keptList,
          PlayerSlips::eitherMark,
          PlayerSlips::order);

  static final String LOOKS_AHEAD = "careful-player|count-games|minimax|perfect-player";

  private PlayerSlips() {}

  private static void chance(Node it, Reading reading) {
    if (!reading.isStage("random-player")) {
      return;
    }
    Node bound = Variables.value(it.argument(0));
    boolean picks = it.isCall("nextInt") && it.children.size() == 2;
    if (it.matches("new Random\\([^)]*\\)|Math\\.random\\(\\)|Collections\\.shuffle\\(\\w+\\)")
        && !it.has("next")
        && (reading.wrong() != Comparison.Wrong.NEVER_CHOSEN
            || (it.matches("new Random\\(.+") && !Variables.isConstructor(it.method())))
        && !(it.parent().is(VARIABLE) && !Variables.changes(it.parent()).isEmpty())) {
      reading.at(it, "own-random", it);
    } else if (picks && bound.matches(".*size\\(\\) - 1") && !it.parent().is(PLUS)) {
      reading.at(it, "bound-too-low", bound);
    } else if (picks
        && (it.parent().matches(".*\\) [+-] 1") && it.parent().isBinary())
            != bound.matches(".*size\\(\\) \\+ 1")) {
      reading.at(it, "bound-shifted");
    } else if (picks
        && bound.matches("\\d+|board\\.size\\(\\).*")
        && reading.has("legalPositions")
        && !reading.has("while|contains|%")) {
      reading.at(it, "bound-not-the-list", bound);
    } else if (it.is(RETURN)
        && Variables.value(it.child(0)).is(NEW_CLASS)
        && !reading.has("legalPositions|isEmpty|'_'|placeMark|withMark")) {
      reading.at(it, "never-looks");
    }
  }

  private static void keptList(Node it, Reading reading) {
    if (it.is(ASSIGNMENT)
        && Variables.isField(it.child(0).declaration())
        && it.child(1).call("legalPositions").exists()
        && it.inside(IF).condition().has("null|isEmpty")) {
      reading.at(it, "kept-list", it.child(0));
    }
  }

  /** Whether a move is chosen as soon as this test, or a variable that holds it, is true. */
  private static boolean decides(Node test) {
    Node around = test.statement();
    return around.is(VARIABLE)
        ? around.isA("boolean") && around.uses.size() == 1 && decides(around.uses.get(0))
        : around.is(IF) && around.body().only().is(RETURN);
  }

  private static void order(Node it, Reading reading) {
    if (!it.is(METHOD) || !it.name().equals("getPosition") || !reading.isStage("careful-player")) {
      return;
    }
    List<Node> tests =
        it.all(
            call ->
                call.isCall("win")
                    || (call.is(METHOD_INVOCATION)
                        && reading.members.contains(call.declaration())
                        && Flow.reach(call.declaration()).stream()
                            .anyMatch(
                                code ->
                                    reading.members.contains(code) && code.call("win").exists())));
    Node own = tests.stream().filter(PlayerSlips::isForItself).findFirst().orElse(Node.NONE);
    Node other =
        tests.stream()
            .filter(
                test ->
                    !isForItself(test)
                        && test.children.stream()
                            .anyMatch(part -> part.isA("char") && !part.isLiteral()))
            .findFirst()
            .orElse(Node.NONE);
    Node early =
        it.first(
            part ->
                part.is(RETURN)
                    && !tests.isEmpty()
                    && part.isBefore(tests.get(0))
                    && !part.inside(IF).condition().has("size\\(\\)|[pP]ositions\\(\\)\\.isEmpty"));
    if (early.exists()) {
      reading.at(early, "chooses-before-looking");
    } else if (own.exists() && other.exists() && own.loop().holds(other) && decides(other)) {
      reading.at(other, "wins-and-blocks-together");
    } else if (own.exists()
        && other.isBefore(own)
        && ((other.statement().is(IF) && other.statement().body().only().is(RETURN))
            || isTakenIfFound(other))) {
      reading.at(other, "blocks-first");
    } else if (own.exists()
        && tests.size() == 2
        && isForItself(tests.get(1))
        && tests.get(0).reads(tests.get(1))) {
      reading.at(tests.get(1), "own-mark-twice", own.place());
    } else if (own.exists() && tests.size() == 1 && own.isCall("win")) {
      reading.about(it, "never-blocks");
    }
  }

  /** Whether this call gives a move, and what follows it runs only if there was none. */
  private static boolean isTakenIfFound(Node call) {
    Node move = call.parent();
    Node next = move.next();
    String name = Pattern.quote(move.name());
    return move.is(VARIABLE)
        && next.is(IF)
        && (next.condition().matches(name + " == null")
            || (next.condition().matches(name + " != null") && Flow.leaves(next.body())));
  }

  private static boolean isForItself(Node call) {
    return call.children.stream()
        .map(Variables::value)
        .anyMatch(
            part ->
                part.matches("mark\\(\\)")
                    || (part.isA("char")
                        && Variables.isField(part.declaration())
                        && call.inside(CLASS).has("return " + Pattern.quote(part.name()) + ";")));
  }

  private static void eitherMark(Node it, Reading reading) {
    if (it.is(CONDITIONAL_OR)
        && reading.isStage("careful-player")
        && it.children.stream().allMatch(side -> Variables.value(side).has("withMark.*\\.win\\("))
        && reading.all(call -> call.isCall("win")).size() == 2) {
      reading.at(it, "wins-and-blocks-together");
    }
  }

  private static void realBoard(Node it, Reading reading) {
    if (!reading.isStage(LOOKS_AHEAD + "|random-player")) {
      return;
    }
    Node board = Variables.value(it.receiver()).declaration();
    Node loop = it.loop();
    if (it.is(ASSIGNMENT)
        && it.child(1).isCall("withMark")
        && it.child(0).reads(it.child(1).receiver())
        && loop.exists()
        && !loop.holds(it.child(0).declaration())
        && Variables.changes(it.child(0).declaration(), loop).size() == 1) {
      reading.at(it, "moves-pile-up", it.child(0));
    } else if (it.isCall("placeMark") && it.argument(1).matches("'_'")) {
      reading.at(it, "undo-with-place");
    } else if (!it.isCall("placeMark|set")
        || !it.receiver().isA("Board")
        || it.argument(1).has("'_'|get\\(")) {
      return;
    } else if (isTheCallers(board, reading)) {
      List<Node> undoing =
          reading.all(
              call ->
                  call.isCall("set|placeMark")
                      && !call.equals(it)
                      && !call.argument(1).reads(it.argument(1))
                      && (call.has("'_'") || !call.argument(1).has("^(mark|other|opp|toMove)")));
      Node exit = it.inside(BLOCK).first(part -> part.is(RETURN, BREAK) && it.isBefore(part));
      if (it.method().name().equals("getPosition")
          && exit.equals(it.statement().next())
          && exit.child(0).reads(it.argument(0))) {
        reading.at(it, "makes-the-move");
      } else if (undoing.isEmpty()) {
        reading.at(it, "real-board", it.name());
      } else if (exit.exists()
          && undoing.stream().noneMatch(undo -> it.isBefore(undo) && undo.isBefore(exit))
          && !it.method().has("finally")) {
        reading.at(exit, "leaves-before-undoing", it.place());
      }
    } else if (loop.exists()
        && Variables.isLocal(it.receiver().declaration())
        && it.receiver().declaration().isBefore(loop)
        && Variables.changes(it.receiver().declaration()).isEmpty()
        && !loop.has("'_'")) {
      reading.at(it, "moves-pile-up", it.receiver());
    }
  }

  /** Whether this parameter is the board that the stage was shown, also by way of a helper. */
  private static boolean isTheCallers(Node board, Reading reading) {
    if (!Variables.isParameter(board) || !Variables.changes(board).isEmpty()) {
      return false;
    }
    Node method = board.parent();
    int index = Variables.parameters(method).indexOf(board);
    return reading.program.isOfAStage(method)
        || reading.all(call -> call.is(METHOD_INVOCATION) && Variables.names(call, method)).stream()
            .map(call -> call.argument(index).declaration())
            .anyMatch(
                given ->
                    Variables.isParameter(given)
                        && Variables.changes(given).isEmpty()
                        && reading.program.isOfAStage(given.parent()));
  }
}
