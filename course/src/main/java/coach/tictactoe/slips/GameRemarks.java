package coach.tictactoe.slips;

import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.CASE;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.INT_LITERAL;
import static com.sun.source.tree.Tree.Kind.LESS_THAN;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.SWITCH;
import static com.sun.source.tree.Tree.Kind.SWITCH_EXPRESSION;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.rules.Reading;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Remarks that know what the learner has already written. */
final class GameRemarks {
  static final List<Reading.Rule> RULES =
      List.of(GameRemarks::speltOut, GameRemarks::numberForSize, GameRemarks::askedTwice);

  /** Three alike are as clear as a loop. */
  private static final int MANY = 4;

  private GameRemarks() {}

  private static void speltOut(Node it, Reading reading) {
    List<Node> parts =
        it.is(IF) && !it.parent().is(IF)
            ? branches(it)
            : it.is(CONDITIONAL_AND, CONDITIONAL_OR) && it.parent().kind() != it.kind()
                ? Flow.operands(it)
                : it.is(BLOCK, SWITCH, SWITCH_EXPRESSION) ? it.children : List.of();
    Map<String, List<Node>> byShape = new LinkedHashMap<>();
    parts.stream()
        .filter(part -> part.has("\\d") && !part.is(VARIABLE))
        .forEach(part -> byShape.computeIfAbsent(shape(part), key -> new ArrayList<>()).add(part));
    for (List<Node> alike : byShape.values()) {
      Node first = alike.get(0);
      if (alike.size() < MANY || alike.stream().map(Node::text).distinct().count() < MANY) {
        continue;
      }
      String noun =
          first.is(IF) || first.parent().is(IF)
              ? "ifs"
              : first.isStatement() ? "lines" : first.is(CASE) ? "cases" : "tests";
      if (reading.isStage("won") && !reading.has("WIN_COMBINATIONS")) {
        reading.at(first, "spelt-out-lines", alike.size(), noun);
      } else if (reading.isStage("current-player") || reading.stage.number() < 6) {
        reading.at(first, "spelt-out-cases", alike.size(), noun);
      } else {
        reading.at(first, "spelt-out-squares", alike.size(), noun);
      }
    }
  }

  /** The conditions of an if and its else-ifs. */
  private static List<Node> branches(Node first) {
    return Stream.iterate(first, it -> it.is(IF), it -> it.child(2)).map(Node::condition).toList();
  }

  private static String shape(Node it) {
    return it.text().replaceAll("\\d+", "0").replaceAll("(['\"])[XO]\\1", "X");
  }

  private static void numberForSize(Node it, Reading reading) {
    if (!it.is(INT_LITERAL) || !Flow.isComparison(it.parent())) {
      return;
    }
    if (reading.stage.track().equals("basics")) {
      if (it.matches("9")
          && it.parent().has("turnCount")
          && it.parent().is(EQUAL_TO, NOT_EQUAL_TO)) {
        reading.at(it, "number-for-size", it, "the board's length");
      }
    } else if (it.matches("3")
        && it.parent().is(LESS_THAN)
        && it.parent().parent().is(FOR_LOOP)
        && it.loop().has("new Position")) {
      reading.at(it, "number-for-size", it, "the board's size()");
    }
  }

  private static void askedTwice(Node it, Reading reading) {
    if (!it.is(METHOD_INVOCATION) || !it.declaration().exists() || it.isA("void")) {
      return;
    }
    Node first = it.method().first(call -> call.is(METHOD_INVOCATION) && call.reads(it));
    Node statement = first.statement();
    if (first.isBefore(it)
        && (statement.holds(it) || (statement.parent().holds(it) && !statement.is(RETURN)))
        && (!statement.isLoop() && it.loop().holds(first) == it.loop().exists())
        && Flow.reach(it.declaration()).stream().anyMatch(code -> code.any(Node::isLoop))
        && !Flow.mayChangeThings(it)
        && !it.method()
            .any(
                part ->
                    first.isBefore(part)
                        && part.isBefore(it)
                        && (Variables.isChange(part) || Flow.mayChangeThings(part)))) {
      reading.at(it, "asked-twice", it);
    }
  }
}
