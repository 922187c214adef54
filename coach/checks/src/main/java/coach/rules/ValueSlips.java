package coach.rules;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_AND;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_OR;
import static com.sun.source.tree.Tree.Kind.DIVIDE;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.INT_LITERAL;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.MINUS;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.NULL_LITERAL;
import static com.sun.source.tree.Tree.Kind.PLUS;
import static com.sun.source.tree.Tree.Kind.POSTFIX_DECREMENT;
import static com.sun.source.tree.Tree.Kind.POSTFIX_INCREMENT;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.TYPE_CAST;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Comparisons and literals that cannot mean what was meant. */
final class ValueSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          ValueSlips::identity,
          ValueSlips::optionalInOptional,
          ValueSlips::unlikeTypes,
          ValueSlips::sumOfChars,
          ValueSlips::twice,
          ValueSlips::foregone,
          ValueSlips::nullGuard,
          ValueSlips::conversions,
          ValueSlips::arrays);

  private ValueSlips() {}

  private static void identity(Node it, Reading reading) {
    if (!it.is(EQUAL_TO, NOT_EQUAL_TO)) {
      return;
    }
    if (it.children.stream()
            .allMatch(
                side ->
                    side.isA("String")
                        && !Variables.value(side).isCall("intern")
                        && !givesLiterals(Variables.value(side).declaration()))
        && !isOfLiterals(it)) {
      reading.at(it, "identity-of-strings", it.is(EQUAL_TO) ? "==" : "!=");
    } else if (it.children.stream().allMatch(side -> reading.isGiven(side.type()))
        && it.any(part -> part.is(NEW_CLASS))) {
      reading.at(it, "identity-of-new");
    } else if (it.child(0).type().startsWith("Optional")
        && it.child(1).is(NULL_LITERAL)
        && !it.statement().has("isPresent|isEmpty")
        && Variables.value(it.child(0)).is(METHOD_INVOCATION)) {
      reading.at(it, "optional-for-null");
    }
  }

  private static void conversions(Node it, Reading reading) {
    Node around = it.parent();
    boolean isText =
        it.isCall("charAt")
            || (it.is(ARRAY_ACCESS) && Variables.value(it.child(0)).isCall("toCharArray"));
    boolean isNumber =
        (around.is(VARIABLE, ASSIGNMENT, TYPE_CAST) && around.isA("int"))
            || (around.is(MINUS) && around.last().matches("1"))
            || (around.isCall("valueOf") && around.isA("Integer"))
            || (around.is(NEW_CLASS)
                && around.symbol != null
                && around.symbol.toString().contains("(int"));
    if (isText && isNumber && !it.method().has("- ?\\(?'[01]'|\\b4[89]\\b")) {
      reading.at(it, "char-for-digit", it);
    } else if (it.is(TYPE_CAST)
        && it.isA("int")
        && it.last().isCall("random|nextDouble|nextFloat")
        && it.last().children.size() == 1) {
      reading.at(it, "cast-too-soon", it.last());
    } else if (it.is(POSTFIX_INCREMENT, POSTFIX_DECREMENT) && Flow.isRecursive(around)) {
      reading.at(it, "old-value-passed", it, it.child(0));
    } else if (it.is(DIVIDE)
        && it.isA("int")
        && around.is(VARIABLE, RETURN)
        && (around.is(RETURN) ? it.method() : around).isA("double")) {
      reading.at(it, "whole-division", it);
    } else if (it.isCall("split|replaceAll") && it.argument(0).matches("\"[.|]\"")) {
      reading.at(it, "sign-in-a-pattern", it.name(), it.argument(0));
    }
  }

  private static void arrays(Node it, Reading reading) {
    if (it.isCall("contains|indexOf")
        && Variables.value(it.receiver()).isCall("asList|of")
        && it.receiver().type().matches("List<.*\\[]>")
        && !it.argument(0).type().endsWith("[]")) {
      reading.at(it, "list-of-one-array", Variables.value(it.receiver()));
    } else if (it.isCall("equals")
        && it.children.size() == 2
        && it.receiver().type().endsWith("[]")
        && it.argument(0).type().endsWith("[]")) {
      reading.at(it, "equals-of-arrays");
    }
  }

  private static void optionalInOptional(Node it, Reading reading) {
    if (it.isCall("isPresent|isEmpty")
        && it.receiver().isCall("of|ofNullable")
        && it.receiver().argument(0).type().startsWith("Optional")) {
      reading.at(it, "optional-in-optional", it.receiver().argument(0));
    }
  }

  /** Equal literals are one object, so == works on a variable that is given nothing else. */
  private static boolean isOfLiterals(Node comparison) {
    return comparison.children.stream()
        .allMatch(
            side ->
                side.isLiteral()
                    || (side.declaration().child(0).isLiteral()
                        && Variables.changes(side.declaration()).stream()
                            .allMatch(change -> change.last().isLiteral())));
  }

  private static boolean givesLiterals(Node method) {
    return method.is(Tree.Kind.METHOD)
        && method.body().exists()
        && method.all(it -> it.is(Tree.Kind.RETURN)).stream()
            .map(it -> it.child(0))
            .allMatch(
                it ->
                    it.isLiteral()
                        || (it.is(Tree.Kind.CONDITIONAL_EXPRESSION)
                            && it.child(1).isLiteral()
                            && it.child(2).isLiteral()));
  }

  private static void unlikeTypes(Node it, Reading reading) {
    String left = it.receiver().type();
    String right = it.argument(0).type();
    String known = "String|char|int|boolean|Optional<.*|.*\\[]";
    if (it.isCall("equals")
        && it.children.size() == 2
        && (left.matches(known) || reading.isGiven(left))
        && (right.matches(known) || reading.isGiven(right))
        && !left.equals(right)
        && !(left.startsWith("Optional") && right.startsWith("Optional"))) {
      reading.at(it, "unlike-types", left, right);
    } else if (it.is(EQUAL_TO, NOT_EQUAL_TO)
        && it.child(0).isA("char")
        && it.child(1).is(INT_LITERAL)
        && it.child(1).matches("[1-9]")) {
      reading.at(it, "char-for-number", it.child(1));
    }
  }

  private static void sumOfChars(Node it, Reading reading) {
    Node whole = it.inside(around -> !around.is(PLUS));
    if (it.is(PLUS)
        && it.child(0).isA("char")
        && it.child(1).isA("char")
        && (Flow.isPrint(whole)
            || whole.isCall("append")
            || whole.isA("String")
            || whole.any(part -> part.isA("String")))) {
      reading.at(it, "sum-of-chars", it);
    }
  }

  private static void twice(Node it, Reading reading) {
    if (it.is(CONDITIONAL_AND, CONDITIONAL_OR) && !Flow.mayChangeThings(it)) {
      Set<String> seen = new HashSet<>();
      Flow.operands(it).stream()
          .filter(part -> !seen.add(part.text()))
          .findFirst()
          .ifPresent(again -> reading.at(again, "asked-twice", again));
    } else if (Flow.isComparison(it)
        ? it.child(0).reads(it.child(1))
        : it.isCall("equals") && it.receiver().reads(it.argument(0))) {
      reading.at(it, "compared-with-itself", it);
    }
  }

  /** Two tests of one value that together are always true, or never. */
  private static void foregone(Node it, Reading reading) {
    List<Node> parts = it.is(CONDITIONAL_AND, CONDITIONAL_OR) ? Flow.operands(it) : List.of();
    for (Node one : parts) {
      for (Node other : parts) {
        String pair = one.text() + " ; " + other.text();
        if (it.is(CONDITIONAL_OR) && isPair(pair, "!=", "!", "(?:>= 0|> -1)", "<=?")) {
          reading.at(one, "always-true", one, other);
        } else if (it.is(CONDITIONAL_AND) && isPair(pair, "==", "", "(?:< 0|<= -1)", ">=?")) {
          reading.at(one, "never-true", one, other);
        }
      }
    }
  }

  private static boolean isPair(String pair, String operator, String not, String low, String high) {
    String literal = "(\"[^\"]*\"|'.'|\\d+)";
    return pair.matches(
            "(.+) " + operator + " " + literal + " ; \\1 " + operator + " (?!\\2$)" + literal)
        || pair.matches(
            not
                + "([^!].*)\\.equals\\("
                + literal
                + "\\) ; "
                + not
                + "\\1\\.equals\\((?!\\2\\))"
                + literal
                + "\\)")
        || pair.matches("(.+) " + low + " ; \\1 " + high + " (?:[1-9]|.*(?:length|size).*)")
        || pair.matches(not + "([^!\\s]*\\()('.')\\) ; " + not + "\\1(?!\\2)'.'\\)");
  }

  private static void nullGuard(Node it, Reading reading) {
    Node test = it.child(0);
    boolean letsNullThrough =
        it.is(CONDITIONAL_AND) ? test.is(EQUAL_TO) : it.is(CONDITIONAL_OR) && test.is(NOT_EQUAL_TO);
    if (letsNullThrough
        && test.child(1).is(NULL_LITERAL)
        && it.child(1)
            .any(call -> call.is(METHOD_INVOCATION) && call.receiver().reads(test.child(0)))) {
      reading.at(it, "null-let-through", it.is(CONDITIONAL_AND) ? "&&" : "||", test.child(0));
    }
  }
}
