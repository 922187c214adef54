package coach.rules;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.BREAK;
import static com.sun.source.tree.Tree.Kind.CONTINUE;
import static com.sun.source.tree.Tree.Kind.DO_WHILE_LOOP;
import static com.sun.source.tree.Tree.Kind.EMPTY_STATEMENT;
import static com.sun.source.tree.Tree.Kind.ENHANCED_FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.PLUS_ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.POSTFIX_INCREMENT;
import static com.sun.source.tree.Tree.Kind.PREFIX_INCREMENT;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.THROW;
import static com.sun.source.tree.Tree.Kind.VARIABLE;
import static com.sun.source.tree.Tree.Kind.WHILE_LOOP;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.Pattern;

/** Loops that end too soon, never end, or lose what they have found. */
public final class LoopSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          LoopSlips::onePass,
          LoopSlips::stuck,
          LoopSlips::wrongCounter,
          LoopSlips::unusedCounter,
          LoopSlips::neverReset,
          LoopSlips::resetEachPass,
          LoopSlips::lastPassDecides);

  private LoopSlips() {}

  /** The variable that a for loop declares. */
  public static Node counter(Node loop) {
    return loop.is(FOR_LOOP, ENHANCED_FOR_LOOP) && loop.child(0).is(VARIABLE)
        ? loop.child(0)
        : Node.NONE;
  }

  private static void onePass(Node it, Reading reading) {
    if (!it.isLoop() || !Flow.leaves(it.body()) || it.any(part -> part.is(CONTINUE))) {
      return;
    }
    Node last = it.body().is(BLOCK) ? it.body().last() : it.body();
    boolean takesTheFirst =
        last.is(RETURN)
            && it.body().statements().size() == 1
            && Variables.names(last.child(0), counter(it));
    boolean standsForAnIf =
        it.is(WHILE_LOOP, DO_WHILE_LOOP) && (it.any(Flow::isRecursive) || last.is(THROW));
    if (standsForAnIf) {
      return;
    } else if (last.is(IF)) {
      reading.at(
          last.child(2).first(part -> part.is(RETURN, BREAK, THROW)), "one-pass-if", it.place());
    } else if (!takesTheFirst) {
      reading.at(last, "one-pass", it.place());
    }
  }

  private static void stuck(Node it, Reading reading) {
    if (!it.is(WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP)
        || Flow.mayLeave(it)
        || Flow.mayChangeThings(it.condition())) {
      return;
    }
    List<Node> tested =
        it.condition().all().stream()
            .map(Node::declaration)
            .filter(each -> each.is(VARIABLE))
            .distinct()
            .toList();
    boolean onlyValues =
        tested.stream()
            .allMatch(
                each ->
                    !Variables.isField(each) && each.type().matches("[a-z]+|String|Optional.*"));
    boolean movesOn =
        it.any(part -> Variables.isChange(part) && part.child(0).is(ARRAY_ACCESS))
            || it.any(
                part ->
                    part.is(METHOD_INVOCATION)
                        && (part.declaration().exists()
                            ? part.declaration().body().exists()
                                && Flow.mayChangeThings(part.declaration())
                            : part.isCall("add|remove|poll|pop")))
            || it.any(
                part -> Variables.isChange(part) && Variables.isField(part.child(0).declaration()));
    if (!tested.isEmpty()
        && tested.stream().allMatch(each -> Variables.changes(each, it).isEmpty())
        && (onlyValues || !movesOn)) {
      reading.at(it.condition(), "stuck", it.condition());
    }
  }

  private static void wrongCounter(Node it, Reading reading) {
    Node own = counter(it);
    Node outer = counter(it.loop());
    if (!it.is(FOR_LOOP) || !own.exists()) {
      return;
    }
    Node step = it.body().previous();
    if (Variables.names(step.only().child(0), outer) && Variables.changes(own).isEmpty()) {
      reading.at(step, "wrong-counter", own, "steps", outer);
    } else if (Variables.names(it.condition().child(0), outer)
        && !Variables.mentions(it.condition(), own)) {
      reading.at(it.condition(), "wrong-counter", own, "tests", outer);
    } else if (step.matches("\\w+(\\+\\+| \\+= 1);")
        && Variables.changes(own, it.body()).stream()
            .anyMatch(change -> change.matches("\\w+(\\+\\+| \\+= 1)"))) {
      reading.at(Variables.changes(own, it.body()).get(0), "stepped-twice", own);
    } else if (own.child(0).matches("0")
        && it.condition().matches("\\w+ (>|>=|==) ([1-9]|.*(length|size.*))")
        && Variables.names(it.condition().child(0), own)) {
      reading.at(it.condition(), "never-starts", it.condition(), own);
    }
  }

  private static void unusedCounter(Node it, Reading reading) {
    Node own = counter(it);
    if (own.exists()
        && !Variables.mentions(it.body(), own)
        && !it.body().is(EMPTY_STATEMENT)
        && (it.body().has("\\w\\[")
            || it.body()
                .any(
                    part ->
                        part.is(METHOD_INVOCATION, Tree.Kind.NEW_CLASS)
                            && !part.isA("void")
                            && (part.declaration().exists() || reading.isGiven(part.type()))))
        && reading.input().filter(input -> input.isRun()).isEmpty()
        && it.body().all(Variables::isChange).stream()
            .noneMatch(
                change ->
                    change.child(0).isA("int")
                        && it.body()
                            .has("[\\[(,] ?" + Pattern.quote(change.child(0).text()) + "\\b")
                        && !it.body().holds(change.child(0).declaration()))) {
      reading.about(it, "unused-counter", it.place(), own);
    }
  }

  /** What is gathered for one row is still there when the next begins. */
  private static void neverReset(Node it, Reading reading) {
    List<Node> changes = Variables.isLocal(it) ? Variables.changes(it) : List.of();
    if (changes.isEmpty() || !it.child(0).matches("0|true|\"\"")) {
      return;
    }
    Node inner = changes.get(0).loop();
    Node outer = inner.loop();
    Node test =
        outer.first(
            use ->
                Variables.reads(it).contains(use)
                    && (it.isA("String")
                        ? Flow.isPrint(use.parent())
                        : use.statement().is(IF)
                            && use.statement().body().has("return (true|Optional\\.of)|= true")));
    if (test.exists()
        && !outer.holds(it)
        && changes.stream().allMatch(inner::holds)
        && !test.parent().has("\\*|%|\\b9\\b")
        && (it.isA("boolean")
            ? changes.stream().allMatch(change -> change.has("false$|&"))
            : !inner.has("== 0"))) {
      reading.at(it, "never-reset", it, outer.place());
    } else if (outer.exists()
        && !outer.holds(it)
        && changes.stream().allMatch(inner::holds)
        && Variables.names(inner.condition().child(0), it)
        && inner.condition().matches("\\w+ < (3|\\w+|\\S*(size\\(\\)|length))")) {
      reading.at(it, "never-reset", it, outer.place());
    }
  }

  private static void resetEachPass(Node it, Reading reading) {
    List<Node> changes = Variables.isLocal(it) ? Variables.changes(it) : List.of();
    Node reset =
        changes.stream()
            .filter(change -> change.is(ASSIGNMENT) && change.child(1).matches("0"))
            .findFirst()
            .orElse(it);
    Node loop = reset.loop();
    List<Node> steps = changes.stream().filter(change -> !change.equals(reset)).toList();
    if (reset.last().matches("0")
        && reset.statement().parent().equals(loop.body())
        && steps.size() == 1
        && steps.get(0).is(POSTFIX_INCREMENT, PREFIX_INCREMENT, PLUS_ASSIGNMENT)
        && steps.get(0).loop().equals(loop)
        && reset.isBefore(steps.get(0))) {
      reading.at(reset, "reset-each-pass", it);
    }
  }

  private static void lastPassDecides(Node it, Reading reading) {
    Node variable = it.child(0).declaration();
    Node loop = it.loop();
    if (!it.is(ASSIGNMENT)
        || !Variables.isLocal(variable)
        || reading.isGiven(variable.type()) // Of several such values, any one may do.
        || !counter(loop).exists()
        || loop.holds(variable)
        || Flow.mayLeave(loop)
        || Variables.reads(variable).stream().anyMatch(loop::holds)
        || Variables.reads(variable).stream().noneMatch(loop::isBefore)) {
      return;
    }
    Node branching = it.inside(IF);
    boolean isInBothBranches =
        branching.parent().equals(loop.body())
            && branching.child(2).holds(it)
            && !branching.child(2).is(IF)
            && !Variables.changes(variable, branching.body()).isEmpty();
    if ((it.statement().parent().equals(loop.body())
            && !it.child(1).isLiteral()
            && !loop.has("continue"))
        || isInBothBranches) {
      reading.at(it, "last-pass-decides", variable);
    } else if (variable.type().matches("int|long")
        && variable.child(0).matches("0")
        && it.child(1).matches("1")
        && it.method().isA("int")) {
      reading.at(it, "set-for-add", variable);
    }
  }
}
