package coach.rules;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.MEMBER_SELECT;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Questions about variables. One is known by its declaration. */
final class Variables {
  private static final String ADDS_OR_REMOVES =
      "add|addAll|put|putIfAbsent|computeIfAbsent|remove|append";

  private Variables() {}

  static boolean isField(Node it) {
    return it.is(VARIABLE) && it.symbol != null && it.symbol.getKind() == ElementKind.FIELD;
  }

  static boolean isLocal(Node it) {
    return it.is(VARIABLE)
        && it.symbol != null
        && it.symbol.getKind() == ElementKind.LOCAL_VARIABLE;
  }

  static boolean isParameter(Node it) {
    return it.is(VARIABLE) && it.parent().is(METHOD);
  }

  static boolean is(Node it, Modifier modifier) {
    return it.symbol != null && it.symbol.getModifiers().contains(modifier);
  }

  static boolean isStatic(Node it) {
    return is(it, Modifier.STATIC);
  }

  static boolean isConstructor(Node method) {
    return method.name().equals("<init>");
  }

  static List<Node> parameters(Node method) {
    return method.children.stream().filter(Variables::isParameter).toList();
  }

  /** The fields of the class that this is in. */
  static List<Node> fields(Node it) {
    return it.inside(CLASS).children.stream().filter(Variables::isField).toList();
  }

  static boolean names(Node use, Node variable) {
    return variable.exists() && use.declaration().equals(variable);
  }

  static boolean mentions(Node code, Node variable) {
    return variable.uses.stream().anyMatch(code::holds);
  }

  /** Whether this is {@code =}, {@code +=}, {@code ++} or one of their kind. */
  static boolean isChange(Node it) {
    return it.kind().name().matches(".*(ASSIGNMENT|CREMENT)");
  }

  /** The assignments and increments of a variable. */
  static List<Node> changes(Node variable) {
    return variable.uses.stream()
        .filter(use -> isChange(use.parent()) && use.parent().child(0).equals(use))
        .map(Node::parent)
        .toList();
  }

  static List<Node> changes(Node variable, Node within) {
    return changes(variable).stream().filter(within::holds).toList();
  }

  /** The uses that do more than change it. */
  static List<Node> reads(Node variable) {
    return variable.uses.stream()
        .filter(
            use ->
                !(isChange(use.parent())
                    && use.parent().child(0).equals(use)
                    && use.parent().parent().is(EXPRESSION_STATEMENT)))
        .toList();
  }

  /** Whether a use changes the variable, or the array or collection in it. */
  static boolean alters(Node use) {
    Node around = use.parent();
    return around.child(0).equals(use)
        && (isChange(around)
            || (around.is(ARRAY_ACCESS) && alters(around))
            || (around.is(MEMBER_SELECT) && around.parent().isCall(ADDS_OR_REMOVES)));
  }

  /** For a local variable that never changes, what it was given. For anything else, itself. */
  static Node value(Node it) {
    Node variable = it.declaration();
    return isLocal(variable) && variable.child(0).exists() && changes(variable).isEmpty()
        ? variable.child(0)
        : it;
  }
}
