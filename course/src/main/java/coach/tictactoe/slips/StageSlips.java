package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ASSERT;
import static com.sun.source.tree.Tree.Kind.CHAR_LITERAL;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.MINUS;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.STRING_LITERAL;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import java.util.List;
import java.util.Locale;

/** Code that is good Java, and wrong only for what some stages ask. */
final class StageSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          StageSlips::asserts,
          StageSlips::answerLost,
          StageSlips::lookAlike,
          StageSlips::wrongStep,
          StageSlips::wrongOrder);

  private StageSlips() {}

  private static void asserts(Node it, Reading reading) {
    if (it.is(ASSERT)
        && reading.isStage("get-position|place-mark")
        && !reading.failsOnGoodInput()) {
      reading.at(it, "assert-for-throw");
    }
  }

  /** One line of several settles "no" for all of them. */
  private static void answerLost(Node it, Reading reading) {
    if (it.matches("return false;") && reading.program.isOfAStage(it.method())) {
      if (reading.isStage("win-row-column") && it.loop().loop().exists()) {
        reading.at(it, "gives-up-early", "row or column");
      } else if (reading.isStage("win-diagonal")
          && it.loop().exists()
          && it.method().all(Node::isLoop).size() == 2
          && it.loop().equals(it.method().first(Node::isLoop))) {
        reading.at(it, "gives-up-early", "diagonal");
      }
    }
  }

  private static void lookAlike(Node it, Reading reading) {
    if (!it.is(STRING_LITERAL, CHAR_LITERAL)) {
      return;
    }
    Node around = it.parent();
    boolean isCompared =
        around.is(EQUAL_TO, NOT_EQUAL_TO)
            || around.isCall("equals")
            || around.parent().isCall("equals");
    if (it.matches("['\"]0['\"]")
        && reading.has("['\"]X['\"]")
        && !Flow.isOrdering(around)
        && !around.is(MINUS)) {
      reading.at(it, "zero-for-o", it);
    } else if (it.matches("['\"][xo]['\"]")
        && !reading.has(
            "(?i)ignoreCase|to(Lower|Upper)Case|"
                + it.text()
                    .toUpperCase(Locale.ROOT)
                    .replace("X", "(?-i)X")
                    .replace("O", "(?-i)O"))) {
      reading.at(it, "small-letter", it);
    } else if (reading.isStage("position-taken|valid-move|turn-count|won|full|draw")
        && it.matches("\"_?\"")
        && isCompared
        && around.has("\\w\\[|square")
        && !reading.has("\" \"|trim|strip|isBlank")
        && reading.all(call -> call.isCall("isPositionTaken")).isEmpty()) {
      reading.at(it, "wrong-blank", it, "\" \", one space");
    } else if (reading.stage.file().endsWith("/Board.java")
        && it.matches("'[ .-]'")
        && !reading.isStage("print")
        && !reading.has("'_'")) {
      reading.at(it, "wrong-blank", it, "'_'");
    }
  }

  private static void wrongStep(Node it, Reading reading) {
    if (it.isCall("dropWhile|takeWhile") && !reading.has("sorted|generate|iterate")) {
      reading.at(it.child(0).end(), "while-for-filter", it.name());
    } else if (it.isCall("findAny")
        && reading.isStage("random-player")
        && !reading.has("next|shuffle|ints")) {
      reading.at(it.child(0).end(), "any-for-random");
    } else if (it.isCall("reduce") && it.argument(0).matches("1L?") && it.has("sum|\\+")) {
      reading.at(it.child(0).end(), "sum-from-one");
    } else if (it.isCall("map")
        && it.isA("IntStream")
        && it.argument(0).last().isA("char")
        && reading.isStage("print")
        && !reading.has("\\(char\\)|%c|Character\\.|CodePoint")) {
      reading.at(it.child(0).end(), "chars-as-numbers");
    } else if (it.isCall("binarySearch") && !reading.has("sort")) {
      reading.at(it, "search-of-unsorted");
    }
  }

  private static void wrongOrder(Node it, Reading reading) {
    if (it.isCall("filter") && it.receiver().isCall("findFirst|findAny")) {
      reading.at(it.receiver().child(0).end(), "first-before-filter");
    } else if (it.isCall("allMatch")
        && reading.isStage("win-row-column")
        && it.argument(0).last().isCall("anyMatch")) {
      reading.at(it.child(0).end(), "all-around-any");
    }
  }
}
