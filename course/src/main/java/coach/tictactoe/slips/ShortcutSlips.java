package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.ENHANCED_FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.TRY;

import coach.check.Phrase;
import coach.rules.LoopSlips;
import coach.rules.Reading;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.regex.Pattern;

/** Ways that seem to save work, and leave out some of the task. */
final class ShortcutSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          ShortcutSlips::firstCharacter,
          ShortcutSlips::removesWhileCounting,
          ShortcutSlips::drawnOnce,
          ShortcutSlips::retriesInTheCatch,
          ShortcutSlips::listOfPlayers);

  private ShortcutSlips() {}

  private static void firstCharacter(Node it, Reading reading) {
    if (it.matches(".*\\.(charAt\\(0\\)|substring\\(0, 1\\))")
        && it.is(METHOD_INVOCATION)
        && !(it.isCall("charAt")
            && it.parent().isA("int")
            && !it.parent().has("'[01]'|\\b4[89]\\b|getNumericValue|digit"))
        && reading.isStage("input-to-index|get-position")
        && !reading.has("length|matches|for \\(")) {
      reading.at(it, "first-character");
    } else if (reading.isStage("get-position")
        && it.matches("\\w+\\.(length\\(\\) [=!]= 3|charAt\\(2\\)|substring\\(2(, 3)?\\))")
        && !reading.has("split|indexOf")) {
      reading.at(it, "one-digit");
    } else if (reading.isStage("get-position")
        && it.isCall("isDigit")
        && reading.failsOnGoodInput()
        && reading.typed("-")
        && !reading.has("'-'|\"-")) {
      reading.at(it, "minus-is-no-digit");
    }
  }

  private static void removesWhileCounting(Node it, Reading reading) {
    Node counter = LoopSlips.counter(it.loop());
    if (it.isCall("remove")
        && it.loop().is(FOR_LOOP)
        && it.loop().has(Pattern.quote(it.receiver().text() + ".get(" + counter.name() + ")"))
        && !it.loop().has("--|-= 1|break|return")
        && it.loop().body().previous().has("\\+\\+|\\+= 1")) {
      reading.at(it, "removes-while-counting", counter);
    }
  }

  private static void retriesInTheCatch(Node it, Reading reading) {
    Node handler = it.inside(CATCH);
    if (it.isCall("getPosition|placeMark")
        && reading.threw(IllegalArgumentException.class)
        && handler.exists()
        && !handler.holds(it.inside(TRY))
        && !handler.parent().inside(TRY).exists()) {
      reading.at(it, "retries-in-the-catch");
    }
  }

  private static void drawnOnce(Node it, Reading reading) {
    if (it.isCall("nextInt")
        && reading.isStage("random-player")
        && Variables.isConstructor(it.method())
        && reading.all(call -> call.isCall("next.*|shuffle|ints")).size() == 1) {
      reading.at(it, "drawn-once");
    }
  }

  private static void listOfPlayers(Node it, Reading reading) {
    if (!reading.isStage("match")) {
      return;
    }
    if (it.isCall("get")
        && it.isA("Player")
        && it.argument(0).matches("1")
        && TicTacToeRules.mayHaveThreePlayers(reading)
        && !reading.has("size\\(\\)|iterator|remove|rotate|for \\(Player")) {
      reading.at(it, "first-two-players");
    } else if (it.is(CATCH)
        && it.loop().is(ENHANCED_FOR_LOOP)
        && it.loop().child(0).isA("Player")
        && !it.has("getPosition")) {
      reading.at(it, "next-after-catch", it.loop().place());
    } else if (it.is(ENHANCED_FOR_LOOP)
        && it.child(0).isA("Player")
        && it.loop().condition().has("hasEmptyPositions")
        && reading.all(call -> call.isCall("hasEmptyPositions|legalPositions")).size() == 1
        && reading.gave(Phrase.ONE_MORE_LINE.words())
        && it.has("\\.win\\(.*return")) {
      reading.at(it, "whole-round", it.loop().place());
    }
  }
}
