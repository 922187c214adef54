package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;

import coach.rules.LoopSlips;
import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Answers that are worked out, and then lost or spoiled on the way to the caller. */
final class ResultSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          ResultSlips::countsOn,
          ResultSlips::returnsNull,
          ResultSlips::askedInVain,
          ResultSlips::testedTooLate,
          ResultSlips::inNoOrder,
          ResultSlips::wrongMark);

  private ResultSlips() {}

  /** The only place that asks a question keeps the answer, and never looks at it. */
  private static void askedInVain(Node it, Reading reading) {
    Node call = it.child(0);
    if (Variables.isLocal(it)
        && it.isA("boolean")
        && it.uses.isEmpty()
        && call.is(METHOD_INVOCATION)
        && reading.all(other -> other.isCall(call.name())).size() == 1
        && !reading.has("legalPositions")) {
      reading.at(it, "answer-never-used", it, call.name());
    }
  }

  private static void testedTooLate(Node it, Reading reading) {
    if (!it.is(ASSIGNMENT) || !it.child(1).isLiteral()) {
      return;
    }
    Node variable = it.child(0).declaration();
    Node loop = it.loop();
    List<Node> reads = Variables.reads(variable);
    if (Variables.isLocal(variable)
        && !variable.isA("int")
        && LoopSlips.counter(loop).exists()
        && loop.body().child(0).equals(it.statement())
        && !Flow.mayLeave(loop)
        && Variables.changes(variable, loop).size() > 1
        && !reads.isEmpty()
        && reads.stream().allMatch(loop::isBefore)) {
      reading.at(reads.get(0), "tested-too-late", variable, it.place());
    }
  }

  private static void inNoOrder(Node it, Reading reading) {
    if (((it.is(NEW_CLASS) && it.isA("HashSet<Position>")) || it.isCall("toSet"))
        && reading.gaveAnotherOrder()
        && !reading.has("sort|contains")) {
      reading.at(it.end(), "set-has-no-order");
    }
  }

  private static void wrongMark(Node it, Reading reading) {
    if (it.isCall("currentPlayer") && reading.isStage("won") && !reading.has("\"[XO]\"")) {
      reading.at(it, "next-for-winner");
    } else if (it.isCall("currentPlayer")
        && reading.isStage("play")
        && !it.loop().exists()
        && reading.all(call -> call.isCall("currentPlayer")).size() == 1
        && !reading.has("\"[XO]\"|\\.get\\(|orElse|ifPresent|\\.map\\(|\\bmove\\(")) {
      reading.at(it, "next-for-winner");
    } else if (it.isCall("of")
        && reading.isStage("winner")
        && !it.method().any(part -> part.is(ARRAY_ACCESS) && part.isA("String"))
        && it.has("valueOf|toString|\"\" \\+|\\+ \"\"")) {
      reading.at(it, "index-for-mark");
    } else if (it.matches("\\w+\\[\\w+]")
        && it.isA("String")
        && reading.isStage("won")
        && it.loop().condition().matches("\\w+ < (3|.*\\.length)")
        && it.child(1).declaration().equals(LoopSlips.counter(it.loop()))
        && reading.has("WIN_COMB")
        && !reading.has("\\[\\w+\\[")) {
      reading.at(it, "place-for-index", it.child(1));
    }
  }

  private static void returnsNull(Node it, Reading reading) {
    if (it.matches("return null;")
        && reading.gave("null")
        && reading.program.isOfAStage(it.method())
        && !it.method().type().startsWith("Optional")) {
      reading.at(it, "returns-null");
    }
  }

  private static void countsOn(Node it, Reading reading) {
    List<Node> steps =
        Variables.isLocal(it)
                && it.child(0).matches("0")
                && reading.isStage("win-diagonal|win-row-column")
            ? Variables.changes(it)
            : List.of();
    if (steps.size() == 2
        && steps.stream().allMatch(step -> step.has("\\+\\+|\\+= 1") && step.loop().exists())) {
      reading.at(steps.get(1), "one-counter-for-two", it);
    } else if (steps.size() == 1 && isOnEitherDiagonal(steps.get(0).inside(IF).condition())) {
      reading.at(steps.get(0), "one-counter-for-two", it);
    } else if (reading.isStage("win-diagonal")
        && it.is(CONDITIONAL_AND, CONDITIONAL_OR)
        && it.loop().exists()
        && !it.loop().loop().exists()
        && it.child(0).kind() == it.child(1).kind()
        && it.child(0).is(EQUAL_TO, NOT_EQUAL_TO)
        && it.child(0).child(0).isA("char")
        && it.child(0).child(1).reads(it.child(1).child(1))
        && Variables.value(it.child(0).child(0)).has(" - ")
            != Variables.value(it.child(1).child(0)).has(" - ")) {
      reading.at(it, "diagonals-together");
    }
  }

  private static boolean isOnEitherDiagonal(Node test) {
    return test.all().stream()
        .map(Variables::value)
        .anyMatch(it -> it.is(CONDITIONAL_OR) && it.has("^\\(?\\w+ == \\w+\\)? \\|\\| .* - "));
  }
}
