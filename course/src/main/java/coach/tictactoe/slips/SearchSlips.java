package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_EXPRESSION;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.MINUS;
import static com.sun.source.tree.Tree.Kind.MULTIPLY;
import static com.sun.source.tree.Tree.Kind.PLUS_ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.UNARY_MINUS;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** Slips in searching the game tree: the next call, and the finished boards. */
final class SearchSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          SearchSlips::nextCall,
          SearchSlips::sign,
          SearchSlips::beforeAndAfter,
          SearchSlips::finished,
          SearchSlips::endings);

  private SearchSlips() {}

  static boolean isSearch(Node it) {
    return it.isCall("value|countGames") && it.children.size() == 3 && it.argument(0).isA("Board");
  }

  private static boolean isMover(Node mark) {
    Node value = Variables.value(mark);
    return Variables.isParameter(value.declaration())
        && Variables.changes(value.declaration()).isEmpty();
  }

  private static boolean isOther(Node mark) {
    return Variables.value(mark)
            .matches("\\(?\\w+ == 'X'\\)? \\? 'O' : 'X'|\\(?\\w+ == 'O'\\)? \\? 'X' : 'O'")
        || (Variables.isLocal(mark.declaration())
            && Variables.changes(mark.declaration()).stream()
                .anyMatch(change -> change.inside(IF).condition().has("[=!]= '[XO]'")));
  }

  private static void nextCall(Node it, Reading reading) {
    if (!isSearch(it)) {
      return;
    }
    Node board = Variables.value(it.argument(0));
    Node move = board.isCall("withMark") ? board : it.loop().call("placeMark|set");
    if (move.argument(1).reads(it.argument(1))
        && !it.argument(1).isLiteral()
        && Variables.changes(it.argument(1).declaration(), it.loop()).isEmpty()) {
      reading.at(
          it,
          isOther(it.argument(1)) ? "moves-for-other" : "same-mover",
          it.argument(1),
          it.name());
    } else if (isOther(move.argument(1))
        && (isMover(it.argument(1)) || it.argument(1).matches("mark(\\(\\))?"))) {
      reading.at(move, "moves-for-other", move.argument(1), it.name());
    } else if (Variables.isParameter(board.declaration())
        && Variables.changes(board.declaration()).isEmpty()
        && it.loop().exists()
        && !reading.has("placeMark|\\.set\\(")) {
      reading.at(it, "same-board", it.name(), board);
    }
  }

  private static void sign(Node it, Reading reading) {
    if (!isSearch(it)
        || !it.isCall("value")
        || !it.loop().exists()
        || reading.all(SearchSlips::isSearch).size() > 1) {
      return;
    }
    Node loop = it.loop().body();
    boolean negates =
        !reading
            .all(
                part ->
                    (part.is(UNARY_MINUS, MINUS)
                            && part.any(
                                each -> each.isA("int") && !each.isLiteral() && !each.isBinary()))
                        || part.has("^\\S+ \\*= ")
                        || part.is(MULTIPLY))
            .isEmpty();
    Node highest = loop.first(part -> part.isCall("max") || BestSlips.keeps(part, true));
    Node lowest = loop.first(part -> part.isCall("min") || BestSlips.keeps(part, false));
    if (highest.exists()
        && lowest.exists()
        && reading.isStage("minimax")
        && loop.has("== '[XO]'")
        && !negates) {
      reading.about(it, "scores-for-one-side");
    } else if (!negates
        && !lowest.exists()
        && (highest.exists()
            || (loop.has("== 1\\) \\{? ?return (1|[a-z])") && !loop.has("== -1")))) {
      reading.at(it, "no-minus");
    } else if (it.parent().is(UNARY_MINUS) && lowest.exists() && !highest.exists()) {
      reading.at(lowest, "keeps-the-worst");
    } else if (highest.parent().is(UNARY_MINUS)
        && highest.parent().parent().is(ASSIGNMENT)
        && highest.children.stream().anyMatch(highest.parent().parent().child(0)::reads)) {
      reading.at(highest, "minus-on-both");
    } else if (it.inside(PLUS_ASSIGNMENT).exists()) {
      reading.at(it, "adds-scores");
    }
  }

  /** The values before and after a move are for different players. */
  private static void beforeAndAfter(Node it, Reading reading) {
    if (it.is(EQUAL_TO)
        && it.children.stream()
            .map(Variables::value)
            .allMatch(side -> isSearch(side) && side.isCall("value"))) {
      reading.at(it, "no-minus");
    }
  }

  private static void finished(Node it, Reading reading) {
    Node answer = it.body().only().child(0);
    Node test = it.condition();
    if (!it.is(IF)
        || !it.body().only().is(RETURN)
        || it.loop().exists()
        || it.inside(IF).body().holds(it)
        || !reading.program.isOfAStage(it.method())) {
      return;
    }
    if (reading.isStage("count-games")) {
      if (answer.matches("0L?") && test.has("win|hasEmpty|isEmpty")) {
        reading.at(answer, "finished-counts-zero");
      } else if (test.is(CONDITIONAL_AND)
          && test.has("win")
          && test.has("!\\S*hasEmpty")
          && !test.has("!\\S*win")) {
        reading.at(test, "finished-needs-both");
      }
    } else if (!reading.isStage("minimax")) {
      return;
    } else if (test.matches(
            "!\\w+\\.hasEmptyPositions\\(\\)|\\S+\\.isEmpty\\(\\)|\\S+\\.(size|count)\\(\\) == 0")
        && answer.matches("0")
        && it.isBefore(it.method().call("win"))
        && it.method().call("win").exists()) {
      reading.at(it, "full-before-won");
    } else if (test.isCall("win")
        && (isOther(test.argument(0))
            ? answer.matches("1")
            : isMover(test.argument(0)) && answer.matches("-1"))) {
      reading.at(answer, "wrong-side", test.argument(0), answer);
    } else if (test.isCall("win")
        && test.argument(0).isLiteral()
        && answer.isLiteral()
        && !answer.matches("0")) {
      reading.at(it, "scores-for-one-side");
    } else if (test.isCall("win") && answer.isLiteral() && !answer.matches("-?[01]")) {
      reading.at(answer, "other-scale", answer);
    }
    if (test.matches("\\w+\\.hasEmptyPositions\\(\\)|.* \\|\\| \\w+\\.hasEmptyPositions\\(\\)")
        && answer.isLiteral()) {
      reading.at(
          test,
          "turned-round",
          test.call("hasEmptyPositions"),
          "a square is still empty",
          "The game is finished when none is");
    }
  }

  private static void endings(Node it, Reading reading) {
    if (!it.is(METHOD)
        || !reading.isStage("count-games|minimax")
        || !it.any(Flow::isRecursive)
        || !reading.program.isOfAStage(it)
        || reading.members.stream().anyMatch(other -> !other.equals(it) && other.has("[bB]oard"))) {
      return;
    }
    List<Node> wins = it.calls("win.*");
    Node first = it.call("win");
    boolean looksAtThisBoard =
        wins.size() == 1
            && Variables.isParameter(first.receiver().declaration())
            && !first.loop().exists();
    if (wins.isEmpty()) {
      reading.about(it, "never-asks-for-a-win");
    } else if (looksAtThisBoard && isMover(first.argument(0))) {
      reading.at(first, "asks-for-the-mover", first.argument(0));
    } else if (looksAtThisBoard && first.argument(0).isLiteral()) {
      reading.at(first, "asks-for-one-mark", first.argument(0));
    } else if (it.all(part -> part.is(IF, CONDITIONAL_EXPRESSION)).stream()
            .noneMatch(
                part ->
                    part.condition()
                        .has(
                            "Empty|size|count|legalPositions|\\b[a-z]\\w* [=!]= -?\\d|VALUE|^!?\\w+$"))
        && !it.has("hasEmpty|isEmpty\\(\\)|max\\(.*, 1L?\\)|max\\(1")
        && reading.pictured().stream().noneMatch(row -> row.contains("."))) {
      reading.about(it, "never-asks-for-a-draw");
    }
  }
}
