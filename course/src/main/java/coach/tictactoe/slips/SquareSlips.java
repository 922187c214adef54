package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.NEW_ARRAY;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in which squares are looked at, and in what is taken to be a mark. */
final class SquareSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          SquareSlips::lineTwice,
          SquareSlips::onlyTheDiagonal,
          SquareSlips::threeBlanks,
          SquareSlips::dashes,
          SquareSlips::onlyAsked);

  private SquareSlips() {}

  /** Whether this names a square by its row and its column. The column is its last part. */
  static boolean isSquare(Node it) {
    return (it.is(NEW_CLASS) && it.isA("Position"))
        || (it.is(ARRAY_ACCESS) && it.child(0).is(ARRAY_ACCESS));
  }

  static Node row(Node square) {
    return square.is(NEW_CLASS) ? square.argument(0) : square.child(0).child(1);
  }

  private static void onlyTheDiagonal(Node it, Reading reading) {
    Node row = row(it);
    if (isSquare(it)
        && row.reads(it.last())
        && row.declaration().parent().isLoop()
        && reading.isStage(
            "board-grid|print|win-row-column|empty-positions|index-pairs|with-mark|legal-positions")) {
      reading.at(it, "only-the-diagonal", row);
    }
  }

  private static void threeBlanks(Node it, Reading reading) {
    if (it.is(CONDITIONAL_AND)
        && reading.isStage("won")
        && !reading.gave("Optional.empty")
        && Flow.operands(it).stream().allMatch(part -> part.isCall("equals"))
        && !reading.has("\"[ XO]*\"|'[ XO]'|isPositionTaken|isValidMove|isBlank|trim|strip")) {
      reading.at(it, "three-blanks");
    }
  }

  private static void onlyAsked(Node it, Reading reading) {
    Node array = it.child(0).child(0).declaration();
    if (it.is(ASSIGNMENT)
        && it.child(0).is(ARRAY_ACCESS)
        && Variables.isParameter(array)
        && Variables.changes(array).isEmpty()
        && reading.program.isOfAStage(it.method())
        && array.isA("String[]")
        && !reading.isStage("move|turn|play")) {
      reading.at(it, "changes-the-board", it.method());
    }
  }

  private static void dashes(Node it, Reading reading) {
    if (Flow.isPrint(it)
        && it.has("\\(\"-+\"\\)")
        && reading.isStage("display-board")
        && it.statement().parent().equals(it.loop().body())
        && !it.loop().has("break|continue|return")
        && reading.all(other -> Flow.isPrint(other) && !other.loop().exists()).isEmpty()) {
      reading.at(it, "dashes-every-row");
    }
  }

  private static void lineTwice(Node it, Reading reading) {
    if (reading.isStage("win-combinations") && isTriple(it)) {
      reading.all(SquareSlips::isTriple).stream()
          .filter(other -> other.isBefore(it) && indices(other).equals(indices(it)))
          .forEach(other -> reading.at(it, "line-twice", String.join(", ", indices(it))));
    }
  }

  private static List<String> indices(Node triple) {
    return triple.all(Node::isLiteral).stream().map(Node::text).sorted().toList();
  }

  private static boolean isTriple(Node it) {
    return it.is(NEW_ARRAY) && it.matches("[^{]*\\{\\d, \\d, \\d}");
  }
}
