package coach.rules;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.ENHANCED_FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.LAMBDA_EXPRESSION;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.POSTFIX_INCREMENT;
import static com.sun.source.tree.Tree.Kind.UNARY_PLUS;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import com.sun.source.tree.Tree;
import java.util.List;

/** Values that go into the wrong variable, or stay in one for too long. */
final class VariableSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          VariableSlips::changesNothing,
          VariableSlips::hiddenField,
          VariableSlips::copiedTooEarly,
          VariableSlips::neverSet,
          VariableSlips::setTooEarly,
          VariableSlips::staticField,
          VariableSlips::ignoredParameter,
          VariableSlips::overwrittenParameter,
          VariableSlips::overwrittenAnswer,
          VariableSlips::onlyACopy);

  private VariableSlips() {}

  private static void changesNothing(Node it, Reading reading) {
    if (!it.is(ASSIGNMENT)) {
      return;
    }
    Node target = it.child(0).declaration();
    Node value = it.child(1);
    if (it.child(0).reads(value) && Variables.names(value, target)) {
      boolean hidesAField =
          !Variables.isField(target)
              && Variables.fields(it).stream()
                  .anyMatch(field -> field.name().equals(target.name()));
      reading.at(it, hidesAField ? "self-assignment-of-parameter" : "self-assignment", target);
    } else if (Variables.isParameter(target)
        && Variables.reads(target).isEmpty()
        && !value.isLiteral()
        && it.method().body().only().equals(it)
        && value.is(ARRAY_ACCESS)) {
      reading.at(it, "backwards", target, value);
    } else if (Variables.isParameter(target)
        && Variables.isField(value.declaration())
        && Variables.isConstructor(it.method())) {
      reading.at(it, "backwards", target, value);
    } else if (value.is(POSTFIX_INCREMENT) && Variables.names(value.child(0), target)) {
      reading.at(it, "increment-undone", it, target);
    } else if (value.is(UNARY_PLUS)) {
      reading.at(it, "equals-plus");
    }
  }

  private static void hiddenField(Node it, Reading reading) {
    if (!Variables.isLocal(it)) {
      return;
    }
    Node method = it.method();
    for (Node field : Variables.fields(it)) {
      boolean isMeantForTheField =
          Variables.isConstructor(method)
              || (method.isA("void")
                  && (Variables.reads(it).isEmpty() || Variables.parameters(method).isEmpty()));
      if (field.name().equals(it.name())
          && field.isA(it.type())
          && isMeantForTheField
          && Variables.changes(field, method).isEmpty()) {
        reading.at(it, "hidden-field", it);
      }
    }
  }

  private static void overwrittenAnswer(Node it, Reading reading) {
    Node variable = it.child(0).declaration();
    Node earlier = it.statement().previous().only();
    boolean wasJustSet =
        earlier.equals(variable)
            || (earlier.is(ASSIGNMENT) && Variables.names(earlier.child(0), variable));
    if (it.is(ASSIGNMENT)
        && it.parent().is(EXPRESSION_STATEMENT)
        && it.parent().parent().is(BLOCK)
        && Variables.isLocal(variable)
        && wasJustSet
        && earlier.last().is(METHOD_INVOCATION)
        && !Flow.mayChangeThings(earlier.last())
        && !Variables.mentions(it.child(1), variable)
        && !it.child(1).reads(earlier.last())) {
      reading.at(it, "overwritten-answer", variable, earlier.place());
    }
  }

  private static void neverSet(Node it, Reading reading) {
    if (Variables.isField(it)
        && !it.child(0).exists()
        && Variables.changes(it).isEmpty()
        && it.parent().is(CLASS)) {
      it.uses.forEach(use -> reading.about(use, "never-set", it));
    }
  }

  private static void copiedTooEarly(Node it, Reading reading) {
    Node field = it.child(1).declaration();
    List<Node> changes = Variables.changes(field);
    if (it.is(ASSIGNMENT)
        && Variables.isField(field)
        && !field.child(0).exists()
        && !changes.isEmpty()
        && !it.loop().exists()
        && changes.stream().allMatch(change -> it.method().holds(change) && it.isBefore(change))) {
      reading.at(it, "copied-too-early", field, changes.get(0).place());
    }
  }

  private static void setTooEarly(Node it, Reading reading) {
    Node other = it.declaration();
    Node field = it.inside(VARIABLE);
    if (Variables.isField(field)
        && !it.inside(LAMBDA_EXPRESSION).exists()
        && Variables.changes(field).isEmpty()
        && Variables.isField(other)
        && Variables.changes(other).stream()
            .anyMatch(change -> Variables.isConstructor(change.method()))) {
      reading.at(field, "set-too-early", field, other);
    }
  }

  /** Whether this is a static field that some method changes. */
  static boolean remembers(Node field) {
    return Variables.isField(field)
        && Variables.isStatic(field)
        && field.uses.stream().anyMatch(use -> Variables.alters(use) && use.method().exists());
  }

  private static void staticField(Node it, Reading reading) {
    Node field = it.declaration();
    if (!remembers(field) || field.type().contains("Map<") || reading.stage.isProgram()) {
      return;
    }
    if (Variables.changes(field).stream()
        .anyMatch(change -> change.is(ASSIGNMENT) && Variables.isConstructor(change.method()))) {
      reading.at(field, "static-of-an-object", field);
    } else if (field.type().matches("[a-z]+|String|.*List<.*")
        && Variables.reads(field).contains(it)
        && field.uses.stream().noneMatch(VariableSlips::startsAfresh)) {
      reading.at(field, "static-counter", field);
    }
  }

  private static boolean startsAfresh(Node use) {
    Node around = use.parent();
    return around.parent().isCall("clear")
        || (around.is(ASSIGNMENT)
            && around.child(0).equals(use)
            && (!around.inside(IF).exists() || isSetEitherWay(around.inside(IF), use.declaration()))
            && !Variables.mentions(around.child(1), use.declaration()));
  }

  private static boolean isSetEitherWay(Node branching, Node field) {
    return !Variables.mentions(branching.condition(), field)
        && !Variables.changes(field, branching.body()).isEmpty()
        && !branching.child(2).is(IF)
        && !Variables.changes(field, branching.child(2)).isEmpty();
  }

  private static void ignoredParameter(Node it, Reading reading) {
    Node method = it.parent();
    if (!Variables.isParameter(it)
        || !it.uses.isEmpty()
        || !reading.program.isOfAStage(method)
        || reading.stage.data().values("ignores").contains(it.type())) {
      return;
    }
    Node fixed =
        method.first(
            part ->
                part.isLiteral() && part.isA(it.type()) && part.matches("['\"][A-Z]['\"]|[3-9]"));
    Node twice =
        Variables.parameters(method).stream()
            .filter(other -> other.isA(it.type()) && other.uses.size() == 2)
            .map(other -> other.uses.get(1))
            .findFirst()
            .orElse(Node.NONE);
    if (fixed.exists() && !fixed.parent().declaration().is(Tree.Kind.METHOD)) {
      reading.at(fixed, "fixed-for-parameter", fixed, it);
    } else if (twice.exists() && Variables.isConstructor(method)) {
      reading.at(twice, "other-parameter", twice, it);
    } else if (!it.isA("Random") || !reading.has("random|Random\\(")) {
      reading.about(method, "ignored-parameter", it);
    }
  }

  private static void overwrittenParameter(Node it, Reading reading) {
    Node parameter = it.child(0).declaration();
    if (!it.is(ASSIGNMENT)
        || !Variables.isParameter(parameter)
        || !reading.program.isOfAStage(it.method())) {
      return;
    }
    if (parameter.uses.get(0).equals(it.child(0)) && !Variables.mentions(it.child(1), parameter)) {
      reading.at(it, "overwritten-parameter", parameter);
    } else if (parameter.type().endsWith("[]") && it.method().isA("void")) {
      reading.at(it, "new-array-for-parameter", parameter);
    }
  }

  private static void onlyACopy(Node it, Reading reading) {
    Node variable = it.child(0).declaration();
    if (!it.is(ASSIGNMENT)
        || !Variables.isLocal(
            variable.is(VARIABLE) ? variable : it.child(0).child(0).declaration())) {
      return;
    }
    Node array = it.child(0).child(0).declaration();
    if (it.child(0).is(ARRAY_ACCESS)
        && array.child(0).isCall("clone|copyOf")
        && array.uses.size() == 1) {
      reading.at(array, "changes-a-copy", array);
    } else if (variable.exists()
        && Variables.reads(variable).stream()
            .noneMatch(
                read ->
                    !read.inside(Flow::isPrint).exists()
                        && (it.isBefore(read)
                            || (it.loop().holds(read) && !it.loop().holds(variable))))
        && (variable.parent().is(ENHANCED_FOR_LOOP)
            || variable.child(0).is(ARRAY_ACCESS)
            || ((variable.child(0).isCall("get")
                    || variable.child(0).declaration().has("\\) \\{ ?return (this\\.)?\\w+; ?}$"))
                && !reading.isGiven(variable.type()))
            || Variables.isField(variable.child(0).declaration()))) {
      reading.at(it, "only-a-copy", variable);
    }
  }
}
