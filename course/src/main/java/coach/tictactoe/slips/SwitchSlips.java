package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.REMAINDER;
import static com.sun.source.tree.Tree.Kind.TRY;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in changing the player, and in keeping the turn after a bad entry. */
final class SwitchSlips {
  static final List<Reading.Rule> RULES = List.of(SwitchSlips::switching, SwitchSlips::catching);

  private SwitchSlips() {}

  private static boolean isSwitch(Node it) {
    return it.isCall("switchTurn")
        || (Variables.isChange(it)
            && it.isA("int")
            && it.parent().is(EXPRESSION_STATEMENT)
            && !it.parent().parent().is(FOR_LOOP)
            && it.child(0).declaration().uses.stream()
                .anyMatch(use -> use.inside(around -> around.isCall("get")).isA("Player")));
  }

  private static void switching(Node it, Reading reading) {
    if (!reading.isStage("game-play|match")) {
      return;
    }
    Node attempt = it.loop().first(part -> part.is(TRY));
    Node test = it.loop().body().call("win");
    if (it.is(REMAINDER)
        && it.child(1).matches("2")
        && reading.isStage("match")
        && TicTacToeRules.mayHaveThreePlayers(reading)) {
      reading.at(it, "two-players");
    } else if (it.is(METHOD)
        && it.name().equals("play")
        && reading.isStage("game-play")
        && !reading.has("switchTurn|Player\\w* = |[^=!<>]= .*(first|second)|\\+\\+")) {
      reading.about(it, "never-calls", it, "switchTurn");
    } else if (it.isCall("get")
        && it.isA("Player")
        && it.argument(0)
            .any(
                part ->
                    Variables.isLocal(part.declaration())
                        && part.declaration().child(0).matches("0")
                        && Variables.changes(part.declaration()).isEmpty())) {
      reading.about(it, "turn-stands-still", it.argument(0));
    } else if (!isSwitch(it) || reading.all(SwitchSlips::isSwitch).size() > 1) {
      return;
    } else if (it.isBefore(test)
        && test.argument(0).has("currentPlayer|\\.get\\(")
        && it.loop().call("placeMark").isBefore(it)) {
      reading.at(it, "switched-too-soon", test.place());
    } else if (followsAnyway(it, attempt)
        && attempt.parent().equals(it.loop().body())
        && attempt.last().is(CATCH)
        && !attempt.last().has("continue|return|= |--|getPosition")
        && !it.loop().has("\\} if \\(!?\\w+\\)")) {
      reading.at(it, "switches-anyway");
    } else if (attempt.holds(it)
        && (it.isBefore(attempt.call("placeMark")) || isInFinally(it, attempt))) {
      reading.at(it, "switches-anyway");
    }
  }

  /** Whether this is beside the try, or after it where nobody has won. */
  private static boolean followsAnyway(Node it, Node attempt) {
    Node test = it.inside(IF);
    return it.statement().parent().equals(attempt.parent())
        || (attempt.next().equals(test)
            && test.child(2).holds(it)
            && test.condition().isCall("win"));
  }

  /** Unless the try or the catch sets a flag that this depends on, it follows a bad entry too. */
  private static boolean isInFinally(Node it, Node attempt) {
    return attempt.last().previous().is(CATCH)
        && attempt.last().is(BLOCK)
        && attempt.last().holds(it)
        && it.isCall("switchTurn")
        && !attempt.last().previous().any(Variables::isChange)
        && attempt.child(0).statements().stream()
            .noneMatch(step -> Variables.isChange(step.only()) && step.only().isA("boolean"));
  }

  private static void catching(Node it, Reading reading) {
    if (!reading.isStage("game-play|match")) {
      return;
    }
    if (it.isCall("getPosition|placeMark")
        && reading.threw(IllegalArgumentException.class)
        && !it.inside(TRY).exists()
        && reading.program.isOfAStage(it.method())) {
      boolean isNeither =
          !reading.has("try \\{") && reading.has("getPosition") && reading.has("placeMark");
      reading.at(it, isNeither ? "no-try" : "outside-the-try", it.name());
    } else if (it.is(TRY)
        && it.child(0)
            .any(
                part ->
                    part.isLoop()
                        && part.has("hasEmptyPositions")
                        && part.has("getPosition")
                        && !part.has("try \\{"))
        && !it.loop().exists()
        && !it.any(Flow::isRecursive)) {
      reading.at(it, "try-around-the-loop");

    } else if (it.isCall("set")
        && it.receiver().isA("Board")
        && !reading.has("placeMark|isEmpty\\(\\w")) {
      reading.at(it, "set-for-place");
    }
  }
}
