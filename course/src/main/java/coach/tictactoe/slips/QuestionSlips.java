package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.DIVIDE;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.PLUS;
import static com.sun.source.tree.Tree.Kind.RETURN;

import coach.rules.LoopSlips;
import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.NoSuchElementException;

/** Slips in the small methods that ask about a board, known by what their stage is for. */
final class QuestionSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          QuestionSlips::anyForAll,
          QuestionSlips::draw,
          QuestionSlips::parsing,
          QuestionSlips::winner,
          QuestionSlips::leftOut,
          QuestionSlips::pairs);

  private QuestionSlips() {}

  /** Whether the method answers true when this is true. */
  private static boolean meansYes(Node test) {
    Node around = test.parent();
    return around.is(RETURN)
        || (around.is(IF) && around.body().only().matches("return true;"))
        || (around.is(CONDITIONAL_AND, CONDITIONAL_OR) && meansYes(around));
  }

  private static void draw(Node it, Reading reading) {
    if (!meansYes(it) || !reading.program.isOfAStage(it.method())) {
      return;
    } else if (reading.isStage("draw") && it.matches("!isFull\\(\\w+\\)")) {
      reading.at(it, "turned-round", it, "a free square is left", "A draw needs a full board");
    } else if (reading.isStage("draw") && it.matches("won\\(\\w+\\)\\.isPresent\\(\\)")) {
      reading.at(it, "turned-round", it, "someone has won", "In a draw nobody has");
    } else if (reading.isStage("over")
        && it.matches("!won\\(\\w+\\)\\.isPresent\\(\\)|won\\(\\w+\\)\\.isEmpty\\(\\)")
        && it.parent().is(CONDITIONAL_OR)) {
      reading.at(it, "turned-round", it, "nobody has won", "It is a win that ends the game");
    } else if (reading.isStage("valid-move") && it.isCall("isPositionTaken")) {
      reading.at(
          it, "turned-round", it, "the square holds a mark", "A valid move needs a free square");
    }
  }

  private static void parsing(Node it, Reading reading) {
    if (it.is(CATCH)
        && reading.threw(NumberFormatException.class)
        && it.parent().children.size() == 2) {
      if (it.previous().has("parseInt|valueOf")
          && !it.child(0)
              .type()
              .matches("(NumberFormat|IllegalArgument|Runtime)?Exception|.*\\|.*")) {
        reading.at(it, "wrong-catch", it.child(0).type());
      }
    } else if ((it.isCall("inputToIndex")
            || (it.isCall("parseInt|nextInt") && reading.isStage("get-position")))
        && it.parent().matches(".* [+-] 1")
        && it.parent().isBinary()) {
      reading.at(it, "shifted-again", it);
    } else if (it.is(DIVIDE)
        && it.child(1).matches("2")
        && it.parent().is(EQUAL_TO, NOT_EQUAL_TO)
        && it.parent().last().matches("[01]")) {
      reading.at(it, "divide-for-remainder");
    } else if (it.isCall("split")
        && reading.isStage("get-position")
        && it.argument(0).matches("\"(|,|, )\"")) {
      reading.at(it, "wrong-separator", it.argument(0));
    } else if (it.isCall("split")
        && reading.isStage("get-position")
        && !reading.has("length|match|size|OutOfBounds|\\((Runtime)?Exception")) {
      reading.about(it, "parts-not-counted");
    } else if (reading.isStage("get-position")
        && Flow.isOrdering(it)
        && it.matches("\\w+\\.length ([<>] 2|>= [23]|<= 1)")
        && reading.all(use -> use.matches("\\w+\\.length")).size() == 1
        && !reading.has("match")
        && !reading.failsOnGoodInput()) {
      reading.at(it, "parts-one-way", it);
    }
  }

  private static void winner(Node it, Reading reading) {
    if (reading.isStage("winner|play")
        && it.isCall("currentPlayer")
        && it.method().call("turn").isBefore(it)
        && !it.loop().exists()
        && !it.statement().has("equals|==|\\?")
        && it.statement().has("Congrat")) {
      reading.at(it, "next-for-winner");
    } else if (reading.isStage("winner")
        && it.isCall("of")
        && Variables.value(it.argument(0)).isCall("currentPlayer")) {
      reading.at(Variables.value(it.argument(0)), "next-for-winner");
    } else if (reading.isStage("winner")
        && it.matches("\\w+\\[\\d]")
        && it.isA("String")
        && it.parent().isCall("of")
        && reading.all(other -> other.isCall("of")).size() == 1) {
      reading.at(it, "fixed-square", it);
    } else if (it.isCall("get")
        && it.receiver().type().startsWith("Optional")
        && reading.threw(NoSuchElementException.class)
        && it.inside(IF).condition().matches("is(Over|Full)\\(\\w+\\)")) {
      reading.at(it.inside(IF), "over-for-won");
    } else if (Flow.isPrint(it) && it.any(part -> part.isA("Player") && part.parent().is(PLUS))) {
      reading.at(it, "prints-the-player");
    } else if (it.type().startsWith("Optional")
        && (it.parent().is(PLUS) || it.parent().isCall("format|formatted|printf"))
        && it.statement().has("Congrat|won!")) {
      reading.at(it, "prints-the-optional");
    }
  }

  private static void leftOut(Node it, Reading reading) {
    if (it.is(METHOD) && reading.isStage("win") && reading.members.size() == 1) {
      List<String> missing =
          reading.stage.data().values("reuses").stream()
              .filter(name -> !it.call(name).exists())
              .toList();
      boolean asksEachOnce =
          it.all(part -> part.isCall(".*")).size() < reading.stage.data().values("reuses").size();
      if (missing.size() == 1
          && asksEachOnce
          && !it.any(part -> part.isLoop() || part.is(ARRAY_ACCESS))) {
        reading.about(it, "never-calls", it, missing.get(0));
      }
    }
  }

  private static void pairs(Node it, Reading reading) {
    if (it.method().name().equals("combinations")
        && it.is(FOR_LOOP)
        && it.loop().exists()
        && !it.has("if \\(")
        && it.condition().has(" < n")) {
      Node start = LoopSlips.counter(it).child(0);
      if (start.matches("\\w+")) {
        reading.at(start, "pairs-start", start);
      }
    }
  }

  private static void anyForAll(Node it, Reading reading) {
    Node test = it.condition();
    if (!it.is(IF)
        || !it.loop().exists()
        || test.is(CONDITIONAL_AND, CONDITIONAL_OR)
        || !reading.program.isOfAStage(it.method())) {
      return;
    }
    boolean isOneSquare =
        reading.isStage("full")
            ? test.isCall("isPositionTaken")
            : reading.isStage("win-row-column|win-diagonal")
                && test.is(EQUAL_TO)
                && test.child(0).isA("char")
                && !it.inside(IF).exists();
    Node answer = it.body().only();
    if (isOneSquare
        && (answer.matches("return true;")
            || (answer.matches("\\w+ = true") && !it.loop().has("= false")))) {
      reading.at(answer, "any-for-all");
    } else if (reading.isStage("empty-positions")
        && answer.matches("return false;")
        && test.matches("!isEmpty.*|.* != '_'")) {
      reading.at(answer, "all-for-any");
    }
  }
}
