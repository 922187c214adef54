package coach.rules;

import static com.sun.source.tree.Tree.Kind.EXPRESSION_STATEMENT;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.VARIABLE;

import coach.tree.Node;
import coach.tree.Variables;
import java.util.List;

/** One object where there should be two, or two where there should be one. */
final class ObjectSlips {
  static final List<Reading.Rule> RULES = List.of(ObjectSlips::scanner);

  private ObjectSlips() {}

  private static boolean takesAScanner(Node member) {
    return member.any(it -> Variables.isParameter(it) && it.isA("Scanner"));
  }

  private static void scanner(Node it, Reading reading) {
    Node scanner = it.receiver().declaration();
    boolean isGiven =
        it.receiver().isA("Scanner")
            && (Variables.isField(scanner) || Variables.isParameter(scanner))
            && !reading.has("new Scanner");
    if (it.is(NEW_CLASS)
        && it.matches("new Scanner\\(System\\.in.*")
        && (reading.members.stream().anyMatch(ObjectSlips::takesAScanner)
            || reading.stage.members().stream().anyMatch(member -> !member.isStatic()))
        && !(it.parent().is(VARIABLE) && it.parent().uses.isEmpty())) {
      reading.at(it, "new-scanner");
    } else if (it.isCall("close") && isGiven) {
      reading.at(it, "closed-scanner");
    } else if (it.isCall("nextInt") && isGiven) {
      reading.at(it, "next-int");
    } else if (it.isCall("next") && isGiven) {
      reading.at(it, "next-word");
    } else if (it.isCall("nextLine")
        && it.parent().is(EXPRESSION_STATEMENT)
        && !reading.has("\\.next(Int)?\\(")) {
      reading.at(it, "line-dropped");
    }
  }
}
