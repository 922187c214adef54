package coach.rules;

import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.IF;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.NEW_ARRAY;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.TRY;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.result.Place;
import java.util.ConcurrentModificationException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * Tells whether the line that threw is also the one to change. It often is not: a wrong guard, loop
 * or field above it may have let a bad value through.
 */
final class Throws {
  private Throws() {}

  static boolean isAtFault(Reading reading, Place place) {
    List<Node> line =
        reading.all(it -> it.place().equals(place) && !it.is(METHOD) && it.method().exists());
    if (line.isEmpty()) {
      return false;
    }
    Node statement = line.get(0).statement();
    if (reading.threw(NumberFormatException.class, InputMismatchException.class)) {
      return line.stream().anyMatch(it -> it.isCall("parseInt|valueOf|nextInt"))
          && !statement.inside(TRY).exists();
    } else if (reading.threw(
        UnsupportedOperationException.class, ConcurrentModificationException.class)) {
      return line.stream()
          .anyMatch(it -> it.isCall("add|remove|set") && !it.declaration().exists());
    }
    if (reading.threw(NoSuchElementException.class)
        && line.stream()
            .anyMatch(it -> it.isCall("get") && it.receiver().type().startsWith("Optional"))) {
      return !statement.inside(IF).exists()
          && !statement.method().any(it -> it.is(IF) && it.isBefore(statement))
          && !statement.has("isPresent|isEmpty");
    }
    boolean isOfAValue =
        reading.ranOffAnEnd()
            || reading.threw(
                NullPointerException.class,
                NoSuchElementException.class,
                StringIndexOutOfBoundsException.class,
                ArithmeticException.class);
    return isOfAValue
        && isUnguarded(statement)
        && line.stream().allMatch(it -> isGiven(it, reading))
        && (!reading.threw(NullPointerException.class)
            || line.stream().noneMatch(it -> Variables.isField(it.declaration())));
  }

  private static boolean isUnguarded(Node statement) {
    return statement.is(VARIABLE, RETURN, IF, EXPRESSION_STATEMENT)
        && !statement
            .method()
            .any(it -> it.condition().exists() && it.span.start() < statement.span.start());
  }

  /** Whether a value is one that the caller gave, or that passing code worked out from it. */
  private static boolean isGiven(Node it, Reading reading) {
    Node declared = it.declaration();
    if (Variables.isLocal(declared)) {
      return Variables.changes(declared).isEmpty()
          && !declared.any(part -> part.isBinary() || part.isLiteral() || part.is(NEW_ARRAY));
    }
    return Variables.isParameter(declared)
        ? reading.program.isOfAStage(declared.parent()) && Variables.changes(declared).isEmpty()
        : !reading.members.contains(declared);
  }
}
