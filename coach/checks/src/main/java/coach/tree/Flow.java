package coach.tree;

import static com.sun.source.tree.Tree.Kind.ARRAY_ACCESS;
import static com.sun.source.tree.Tree.Kind.BREAK;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.GREATER_THAN;
import static com.sun.source.tree.Tree.Kind.GREATER_THAN_EQUAL;
import static com.sun.source.tree.Tree.Kind.LESS_THAN;
import static com.sun.source.tree.Tree.Kind.LESS_THAN_EQUAL;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NOT_EQUAL_TO;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.THROW;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Questions about the order in which code runs, and what it leaves changed. */
public final class Flow {
  private Flow() {}

  /** Whether every way through this statement ends in a return, a throw, a break or a continue. */
  public static boolean leaves(Node it) {
    return switch (it.kind()) {
      case RETURN, THROW, BREAK, CONTINUE -> true;
      case BLOCK -> leaves(it.last());
      case IF -> leaves(it.child(1)) && leaves(it.child(2));
      case TRY ->
          it.children.stream().allMatch(part -> leaves(part.is(CATCH) ? part.body() : part));
      default -> false;
    };
  }

  public static boolean mayLeave(Node it) {
    return it.any(each -> each.is(RETURN, THROW, BREAK));
  }

  /** The statements that follow this one in its block. */
  public static List<Node> after(Node it) {
    return it.parent().statements().stream().filter(it::isBefore).toList();
  }

  /** The parts of {@code a && b && c}, or of a chain of any other operator. */
  public static List<Node> operands(Node it) {
    return it.children.stream()
        .flatMap(part -> part.kind() == it.kind() ? operands(part).stream() : Stream.of(part))
        .toList();
  }

  public static boolean isComparison(Node it) {
    return it.is(EQUAL_TO, NOT_EQUAL_TO) || isOrdering(it);
  }

  public static boolean isOrdering(Node it) {
    return it.is(LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL);
  }

  public static boolean isRecursive(Node call) {
    return call.is(METHOD_INVOCATION) && Variables.names(call, call.method());
  }

  public static boolean leadsBackToItself(Node method) {
    return reach(method).stream()
        .anyMatch(
            code -> code.any(call -> call.is(METHOD_INVOCATION) && Variables.names(call, method)));
  }

  public static boolean isPrint(Node it) {
    return it.isCall("print|println|printf") && it.has("^System\\.");
  }

  /** Whether running this may change an array, a field or an object, or use up input or chance. */
  public static boolean mayChangeThings(Node code) {
    return mayChangeThings(code, new HashSet<>());
  }

  private static boolean mayChangeThings(Node code, Set<Node> seen) {
    return seen.add(code)
        && code.any(
            it ->
                changes(it)
                    || (it.is(METHOD_INVOCATION) && mayChangeThings(it.declaration(), seen)));
  }

  /** A method of an interface may do anything. */
  private static boolean changes(Node it) {
    return Variables.isChange(it)
        ? it.child(0).is(ARRAY_ACCESS) || Variables.isField(it.child(0).declaration())
        : (it.is(METHOD_INVOCATION)
                && it.declaration().is(METHOD)
                && !it.declaration().body().exists())
            || it.isCall(
                "next.*|hasNext.*|random|add.*|put.*|remove.*|set.*|append|poll|pop|push|clear|shuffle|fill");
  }

  /** The given code, and the methods of the learner's that it leads to. */
  public static Set<Node> reach(Node code) {
    Set<Node> reached = new LinkedHashSet<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(code));
    while (!waiting.isEmpty()) {
      Node next = waiting.remove();
      if (reached.add(next)) {
        next.all().stream()
            .map(Node::declaration)
            .filter(it -> it.is(METHOD))
            .forEach(waiting::add);
      }
    }
    return reached;
  }
}
