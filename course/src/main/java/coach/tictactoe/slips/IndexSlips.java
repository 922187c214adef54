package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.GREATER_THAN;
import static com.sun.source.tree.Tree.Kind.LESS_THAN;
import static com.sun.source.tree.Tree.Kind.LESS_THAN_EQUAL;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.MINUS;
import static com.sun.source.tree.Tree.Kind.NEW_ARRAY;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.rules.LoopSlips;
import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.regex.Pattern;

/** Indices and ranges that are one out, or in the wrong order. */
final class IndexSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          IndexSlips::loopRange,
          IndexSlips::rangeTest,
          IndexSlips::guardTooLate,
          IndexSlips::fixedSize,
          IndexSlips::rowsForColumns);

  private static final String SIZE = "([\\w.\\[\\]]+\\.length|([\\w.()]+\\.)?size(\\(\\))?|n)";

  private IndexSlips() {}

  private static void loopRange(Node it, Reading reading) {
    Node counter = LoopSlips.counter(it);
    Node test = it.condition();
    if (!it.is(FOR_LOOP) || !Variables.names(test.child(0), counter) || !isIndex(counter)) {
      return;
    }
    boolean shifts = it.body().has("\\b" + Pattern.quote(counter.name()) + " [+-] ");
    String end =
        reading.stage.track().equals("basics") && !it.has("WIN_COMB")
            ? "9"
            : it.has("WIN_COMB") ? "8" : "3";
    if (test.matches("\\w+ <= (" + SIZE + "|" + end + ")")
        && !shifts
        && (reading.ranOffAnEnd() || reading.isStage("index-pairs"))) {
      reading.at(test, "one-too-far", counter, test.child(1));
    } else if (counter.child(0).matches("1")
        && !shifts
        && !it.method().has("\\[0]|\\(0[,)]|, 0\\)|= 1;.* [+-] 1")
        && !it.method().name().equals("combinations")
        && !it.body().has(" = " + Pattern.quote(counter.name()) + ";")) {
      reading.at(counter, "starts-at-one", counter);
    } else if (test.is(LESS_THAN)
        && Variables.value(test.child(1)).matches(SIZE + " - 1|" + (Integer.parseInt(end) - 1))
        && !shifts
        && !reading.isStage("get-position")
        && Flow.after(it).stream().noneMatch(later -> later.has(" - 1|\\[[278]]|, 8\\)"))) {
      reading.at(test, "stops-short", test);
    }
  }

  private static boolean isIndex(Node variable) {
    return variable.uses.stream()
        .anyMatch(
            use ->
                use.parent().is(ARRAY_ACCESS, NEW_CLASS)
                    || use.parent().isCall("get|isPositionTaken|isValidMove")
                    || (use.parent().is(METHOD_INVOCATION) && use.parent().declaration().exists()));
  }

  /** The stages whose task it is to tell whether an index is on the board. */
  private static void rangeTest(Node it, Reading reading) {
    if (!Flow.isOrdering(it)
        || !reading.isStage("valid-move|valid-and-empty|place-mark")
        || it.inside(FOR_LOOP).condition().holds(it)) {
      return;
    }
    boolean isTurned = !isGivenIndex(it.child(0));
    Node index = it.child(isTurned ? 1 : 0);
    Node bound = Variables.value(it.child(isTurned ? 0 : 1));
    // Each test cuts the numbers in two: just below its bound, or just above.
    boolean cutsAbove = it.is(LESS_THAN_EQUAL, GREATER_THAN) != isTurned;
    if (!isGivenIndex(index)) {
      return;
    } else if (bound.matches(cutsAbove ? "0" : "1")) {
      reading.at(it, "leaves-out-zero", it);
    } else if (bound.matches(cutsAbove ? "9|" + SIZE : "10|" + SIZE + " \\+ 1")) {
      reading.at(it, "lets-in-the-size", it);
    } else if (bound.matches(cutsAbove ? "7" : "8|" + SIZE + " - 1")) {
      reading.at(it, "leaves-out-the-last", it);
    }
  }

  private static boolean isGivenIndex(Node it) {
    Node variable = it.declaration();
    return Variables.value(it).isCall("row|column")
        || (Variables.isParameter(variable)
            && it.isA("int")
            && variable.parent().name().matches("isValid(Move)?")
            && Variables.changes(variable).isEmpty());
  }

  private static void guardTooLate(Node it, Reading reading) {
    if (it.matches("\\S+ [=!]= null") && reading.threw(NullPointerException.class)) {
      Node use =
          it.method()
              .first(call -> call.is(METHOD_INVOCATION) && call.receiver().reads(it.child(0)));
      if (use.isBefore(it)) {
        reading.at(use, "null-test-too-late", it.child(0));
      }
    } else if (it.is(METHOD)
        && reading.ranOffAnEnd()
        && reading.isStage("valid-move|valid-and-empty|place-mark")) {
      Node use = it.first(part -> part.is(ARRAY_ACCESS) || part.isCall("isPositionTaken|get|set"));
      Node guard = it.first(part -> Flow.isOrdering(part) || part.isCall("isValid|isEmpty"));
      if (use.isBefore(guard) && guard.exists()) {
        reading.at(use, "range-test-too-late", use);
      }
    }
  }

  private static void fixedSize(Node it, Reading reading) {
    if (reading.pictured().size() <= 3
        || reading.has("size(\\(\\))? [=!]= 3|Position\\(\\d, 3\\)")) {
      return;
    }
    if (it.matches(it.parent().has("size") ? "[389]" : "[2389]")
        && (Flow.isComparison(it.parent())
            || it.parent().is(NEW_ARRAY, MINUS, VARIABLE)
            || it.parent().isA("Board")
            || it.parent().isCall("nextInt")
            || it.parent().is(RETURN))) {
      reading.at(it, "fixed-size", it, reading.pictured().size());
    } else if (it.matches("2")
        && (it.parent().is(ARRAY_ACCESS, NEW_CLASS) || it.parent().isA("char"))) {
      boolean isSpelledOut =
          reading.isStage("win.*")
              && it.statement().has("\\b0\\b.*\\b1\\b.*\\b2\\b")
              && !it.statement().isLoop();
      reading.at(it, isSpelledOut ? "three-squares" : "fixed-size", it, reading.pictured().size());
    } else if (it.matches("new Board\\(\\)") && reading.isStage("with-mark")) {
      reading.at(it, "small-board", reading.pictured().size());
    }
  }

  private static void rowsForColumns(Node it, Reading reading) {
    Node row = Variables.value(SquareSlips.row(it));
    Node column = Variables.value(it.last());
    if (!SquareSlips.isSquare(it)) {
      return;
    } else if (row.reads(column)
        && (row.isCall("row|column") || row.has("parseInt\\(\\w+\\[\\d]"))) {
      reading.at(it, "same-coordinate", row);
    } else if (row.has("\\[1]|get\\(1\\)")
        && column.has("\\[0]|get\\(0\\)")
        && reading.isStage("get-position")) {
      reading.at(it, "column-first");
    } else if (row.isCall("column")
        && column.isCall("row")
        && it.inside(CLASS).has("\\[\\w+\\.row\\(\\)]\\[")) {
      reading.at(it, "other-order");
    } else if (reading.isStage("legal-positions|index-pairs")
        && it.is(NEW_CLASS)
        && !reading.has("sort|TreeSet")
        && it.loop().loop().exists()
        && Variables.names(row, LoopSlips.counter(it.loop()))
        && Variables.names(column, LoopSlips.counter(it.loop().loop()))) {
      reading.at(row.matches("r.*") ? it.loop().loop() : it, "column-by-column");
    }
  }
}
