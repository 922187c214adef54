package coach.rules;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.BOOLEAN_LITERAL;
import static com.sun.source.tree.Tree.Kind.CASE;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.CONDITIONAL_EXPRESSION;
import static com.sun.source.tree.Tree.Kind.EMPTY_STATEMENT;
import static com.sun.source.tree.Tree.Kind.ENHANCED_FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.THROW;
import static com.sun.source.tree.Tree.Kind.TRY;
import static com.sun.source.tree.Tree.Kind.VARIABLE;
import static com.sun.source.tree.Tree.Kind.WHILE_LOOP;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.regex.Pattern;

/** Statements that do not do what they seem to. */
final class StatementSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          StatementSlips::straySemicolon,
          StatementSlips::missingBraces,
          StatementSlips::assignmentInCondition,
          StatementSlips::droppedResult,
          StatementSlips::missingThrow,
          StatementSlips::undone,
          StatementSlips::sameBranches,
          StatementSlips::fallsThrough);

  private StatementSlips() {}

  private static void straySemicolon(Node it, Reading reading) {
    if (!it.body().is(EMPTY_STATEMENT)) {
      return;
    }
    if (it.is(IF) && !it.child(2).exists()) {
      reading.at(it.body(), "stray-semicolon", "if");
    } else if (it.is(FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP) && it.next().is(BLOCK)) {
      reading.at(it.body(), "stray-semicolon", "loop");
    }
  }

  private static void missingBraces(Node it, Reading reading) {
    Node body = it.last();
    if ((it.is(IF) || it.isLoop())
        && body.is(EXPRESSION_STATEMENT)
        && it.parent().is(BLOCK)
        && it.next().exists()
        && indent(body) > indent(it)
        && indent(it.next()) == indent(body)) {
      reading.at(it.next(), "missing-braces", it.is(IF) ? "if" : "loop", it.place());
    }
  }

  private static int indent(Node it) {
    String text = it.span.text();
    int start = text.lastIndexOf('\n', it.span.start()) + 1;
    String line = text.substring(start, it.span.start()).replace("\t", "    ");
    return line.length() - line.stripLeading().length();
  }

  private static void assignmentInCondition(Node it, Reading reading) {
    if (it.is(ASSIGNMENT)
        && it.child(1).is(BOOLEAN_LITERAL)
        && (it.parent().is(RETURN) || it.statement().condition().holds(it))) {
      reading.at(it, "assignment-in-condition", it);
    }
  }

  private static void droppedResult(Node it, Reading reading) {
    if (!it.is(METHOD_INVOCATION) || !it.parent().is(EXPRESSION_STATEMENT) || it.isA("void")) {
      return;
    }
    boolean mayBeATest =
        it.inside(TRY).exists()
            && (it.isCall("get|parseInt|valueOf|charAt") || isCopy(it, reading));
    boolean isMadeAgain =
        it.method()
            .any(
                call ->
                    call.reads(it) && !call.parent().is(EXPRESSION_STATEMENT) && it.isBefore(call));
    if (mayBeATest || isMadeAgain) {
      return;
    } else if (it.receiver().isA("String") && it.isA("String")) {
      reading.at(it, "dropped-text", it.name());
    } else if (it.type().matches("(Int|Long)?Stream\\b.*")) {
      reading.at(it.child(0).end(), "stream-never-runs");
    } else if (isCopy(it, reading)) {
      reading.at(it, "dropped-copy", it.name(), it.type());
    } else if (Flow.isRecursive(it)
        && !it.method()
            .any(
                part ->
                    Variables.isChange(part) && Variables.isField(part.child(0).declaration()))) {
      reading.at(it, "dropped-recursion", it.name());
    } else if (it.matches("(Optional|Math|Integer|Character)\\..*")
        || it.isCall("equals|isPresent|getMessage")
        || reading.isGiven(it.type())
        || (it.declaration().exists()
            && !Flow.mayChangeThings(it.declaration())
            && Flow.reach(it.declaration()).stream()
                .noneMatch(code -> code.any(part -> part.is(THROW) || Flow.isPrint(part))))) {
      reading.at(it, "dropped-result", it);
    }
  }

  /** A method of another stage that gives a new object of its own class. */
  private static boolean isCopy(Node call, Reading reading) {
    return call.declaration().exists()
        && !reading.members.contains(call.declaration())
        && call.receiver().isA(call.type())
        && call.declaration().any(part -> part.is(NEW_CLASS) && part.isA(call.type()));
  }

  private static void missingThrow(Node it, Reading reading) {
    if (it.is(NEW_CLASS) && it.type().endsWith("Exception")) {
      if (it.parent().is(EXPRESSION_STATEMENT)
          || (it.parent().is(VARIABLE) && it.parent().uses.isEmpty())) {
        reading.at(it, "missing-throw");
      } else if (it.parent().is(THROW) && reading.mayHaveToRefuse() && catchesItsOwn(it)) {
        reading.at(it.inside(TRY).first(part -> part.is(CATCH)), "catches-its-own", it.place());
      }
    }
  }

  private static boolean catchesItsOwn(Node exception) {
    Node around = exception.inside(TRY);
    return around.child(0).holds(exception)
        && around.children.stream()
            .anyMatch(
                it ->
                    it.is(CATCH)
                        && it.child(0)
                            .type()
                            .matches("(Runtime)?Exception|" + Pattern.quote(exception.type()))
                        && !it.any(part -> part.is(THROW)));
  }

  /** The first if makes the second one's condition true. */
  private static void undone(Node it, Reading reading) {
    Node first = it.body().only();
    Node second = it.next().body().only();
    Node test = it.next().condition();
    if (it.is(IF)
        && it.next().is(IF)
        && !it.child(2).exists()
        && first.is(ASSIGNMENT)
        && second.is(ASSIGNMENT)
        && first.child(0).reads(second.child(0))
        && !first.child(1).reads(second.child(1))
        && (test.is(EQUAL_TO) || test.isCall("equals"))
        && test.any(first.child(0)::reads)
        && test.any(first.child(1)::reads)) {
      reading.at(it.next(), "undone", it.place(), first.child(0));
    }
  }

  private static void sameBranches(Node it, Reading reading) {
    if (it.is(CONDITIONAL_EXPRESSION)
        ? it.child(1).reads(it.child(2))
        : it.is(IF)
            && it.child(1).only().reads(it.child(2).only())
            && it.child(1).only().is(RETURN, ASSIGNMENT)) {
      reading.at(it, "same-branches");
    }
  }

  private static void fallsThrough(Node it, Reading reading) {
    if (it.is(CASE)
        && it.next().is(CASE)
        && it.last().only().is(ASSIGNMENT)
        && it.next().any(part -> part.is(ASSIGNMENT))
        && !it.has("->")) {
      reading.at(it.last(), "falls-through");
    }
  }
}
