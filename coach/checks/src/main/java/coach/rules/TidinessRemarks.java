package coach.rules;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.BLOCK;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.MEMBER_REFERENCE;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.RETURN;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Remarks on variables and names, and on what was left lying about. */
final class TidinessRemarks {
  static final List<Reading.Rule> RULES =
      List.of(
          TidinessRemarks::field,
          TidinessRemarks::unused,
          TidinessRemarks::onlyReturned,
          TidinessRemarks::name,
          TidinessRemarks::debugging,
          TidinessRemarks::comments);

  /** Literals are matched too, so that no comment is found inside one. */
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "(?s)(//[^\\n]*+|/\\*.*?\\*/)|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)++'");

  private static final Pattern CODE =
      Pattern.compile(
          "(?m)^(//|/\\*|\\s)\\s*((if|for|while) ?\\(.*\\{|return\\b[^,]*;|[\\w.\\[\\]<>]+( \\w+)? ?(\\+?=.*|\\(.*\\)|\\+\\+);)\\s*(\\*/)?$");

  private TidinessRemarks() {}

  private static void field(Node it, Reading reading) {
    if (!Variables.isField(it)
        || reading.program.isOfAStage(it)
        || it.uses.isEmpty()
        || !it.parent().is(CLASS)
        || it.parent().parent().exists()) {
      return;
    }
    Node first = it.uses.get(0);
    Node method = first.method();
    List<Node> changes = Variables.changes(it);
    // A partner stage that is still to be written may need to change this field.
    boolean isSettled =
        reading.stage.partners().stream()
            .flatMap(other -> other.members().stream())
            .noneMatch(member -> it.parent().has("\\b" + member.name() + "\\([^)]*\\) \\{ throw"));
    if (method.exists()
        && !Variables.isConstructor(method)
        && it.uses.stream().allMatch(method::holds)
        && !method.any(Flow::isRecursive)
        && first.parent().is(ASSIGNMENT)
        && first.parent().child(0).equals(first)
        && first.statement().parent().equals(method.body())
        && !Variables.mentions(first.parent().child(1), it)) {
      reading.at(it, "field-for-local", it, method);
    } else if (Variables.isStatic(it)) {
      return;
    } else if (!Variables.is(it, Modifier.PRIVATE)
        && it.uses.stream().allMatch(it.parent()::holds)) {
      reading.at(it, "not-private", it);
    } else if (!Variables.is(it, Modifier.FINAL)
        && isSettled
        && (it.child(0).exists() ? changes.isEmpty() : isSetOnce(it, changes))) {
      reading.at(it, "could-be-final", it);
    }
  }

  /** Java asks that every constructor set a final field, or else hand over to one that does. */
  private static boolean isSetOnce(Node field, List<Node> changes) {
    List<Node> constructors =
        field.parent().children.stream()
            .filter(it -> Variables.isConstructor(it) && !it.body().has("^\\{ this\\("))
            .toList();
    return changes.size() == 1
        && constructors.equals(List.of(changes.get(0).method()))
        && changes.get(0).is(ASSIGNMENT)
        && changes.get(0).statement().parent().parent().is(METHOD);
  }

  private static void unused(Node it, Reading reading) {
    if (Variables.isLocal(it)
        && it.parent().is(BLOCK)
        && !it.name().isEmpty()
        && Variables.reads(it).isEmpty()) {
      reading.at(it, "unused-variable", it);
    } else if (Variables.isParameter(it)
        && it.uses.isEmpty()
        && reading.members.contains(it.parent())
        && !reading.program.isOfAStage(it.parent())
        && it.parent().body().is(BLOCK)
        && it.parent().uses.stream().noneMatch(use -> use.is(MEMBER_REFERENCE))) {
      reading.at(it, "unused-parameter", it, it.parent());
    }
  }

  private static void onlyReturned(Node it, Reading reading) {
    if (Variables.isLocal(it)
        && it.child(0).exists()
        && it.next().is(RETURN)
        && Variables.names(it.next().child(0), it)) {
      reading.at(it, "only-returned", it);
    }
  }

  private static void name(Node it, Reading reading) {
    boolean isConstant =
        Variables.is(it, Modifier.FINAL) && (Variables.isStatic(it) || it.child(0).isLiteral());
    if (it.is(VARIABLE, METHOD)
        && !isConstant
        && it.name().matches("[A-Z][A-Za-z0-9]*|[A-Za-z0-9]+(_[A-Za-z0-9]+)+")) {
      String name = it.name().matches("[^a-z]*") ? it.name().toLowerCase(Locale.ROOT) : it.name();
      String joined =
          Pattern.compile("_(.)")
              .matcher(name)
              .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
      reading.at(
          it, "unusual-name", it, Character.toLowerCase(joined.charAt(0)) + joined.substring(1));
    }
  }

  private static void debugging(Node it, Reading reading) {
    if (Flow.isPrint(it)) {
      reading.at(it, "printing");
    }
  }

  private static void comments(Node it, Reading reading) {
    if (!it.is(METHOD) || !reading.members.contains(it)) {
      return;
    }
    Matcher found = COMMENT_OR_LITERAL.matcher(it.source());
    while (found.find()) {
      String comment = Objects.requireNonNullElse(found.group(1), "").strip();
      if (comment.matches("// ?>.*")) {
        continue; // A line of the reference that is for the starter.
      }
      if (comment.matches("(?s).*\\b(TODO|FIXME)\\b.*")) {
        reading.at(it.from(found.start()), "leftover-todo");
      } else if (CODE.matcher(comment).find()) {
        reading.at(it.from(found.start()), "code-in-a-comment");
      }
    }
  }
}
