package coach.rules;

import static com.sun.source.tree.Tree.Kind.ASSIGNMENT;
import static com.sun.source.tree.Tree.Kind.CATCH;
import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.ENHANCED_FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.FOR_LOOP;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;

import java.util.List;
import java.util.regex.Pattern;

/** Ways that seem to save work, and leave out some of the task. */
final class ShortcutSlips {
  static final List<Reading.Rule> RULES =
      List.of(
          ShortcutSlips::firstCharacter,
          ShortcutSlips::removesWhileCounting,
          ShortcutSlips::neverCopies,
          ShortcutSlips::swapsThePlayers,
          ShortcutSlips::listOfPlayers,
          ShortcutSlips::neverSearches);

  private ShortcutSlips() {}

  private static void firstCharacter(Node it, Reading reading) {
    if (it.matches(".*\\.(charAt\\(0\\)|substring\\(0, 1\\))")
        && it.is(METHOD_INVOCATION)
        && reading.isStage("input-to-index|get-position")
        && !reading.has("length|matches|for \\(")) {
      reading.at(it, "first-character");
    }
  }

  private static void removesWhileCounting(Node it, Reading reading) {
    Node counter = LoopSlips.counter(it.loop());
    if (it.isCall("remove")
        && it.loop().is(FOR_LOOP)
        && it.loop().has(Pattern.quote(it.receiver().text() + ".get(" + counter.name() + ")"))
        && !it.loop().has("--|-= 1|break|return")
        && it.loop().body().previous().has("\\+\\+")) {
      reading.at(it, "removes-while-counting", counter);
    }
  }

  private static void neverCopies(Node it, Reading reading) {
    if (it.matches("new Board\\(.*size.*\\)")
        && reading.isStage("with-mark")
        && !reading.has("for \\(|while \\(|->|clone|copy(Of|\\()|arraycopy")
        && reading.all(part -> part.is(ASSIGNMENT) && part.type().endsWith("[]")).isEmpty()) {
      reading.at(it, "never-copies");
    }
  }

  private static void swapsThePlayers(Node it, Reading reading) {
    if (it.is(ASSIGNMENT)
        && reading.isStage("switch-turn")
        && it.inside(CLASS)
            .has(
                "(first|second)Player\\(\\) \\{ return "
                    + Pattern.quote(it.child(0).text())
                    + ";")) {
      reading.at(it, "swaps-the-players", it.child(0));
    }
  }

  private static void listOfPlayers(Node it, Reading reading) {
    if (!reading.isStage("match")) {
      return;
    }
    if (it.isCall("get")
        && it.isA("Player")
        && it.argument(0).matches("1")
        && !reading.has("size\\(\\)|iterator|remove|rotate|for \\(Player")) {
      reading.at(it, "first-two-players");
    } else if (it.is(CATCH)
        && it.loop().is(ENHANCED_FOR_LOOP)
        && it.loop().child(0).isA("Player")
        && !it.has("getPosition")) {
      reading.at(it, "next-after-catch", it.loop().place());
    }
  }

  private static void neverSearches(Node it, Reading reading) {
    if (!it.is(METHOD) || !reading.program.isOfAStage(it) || it.has("TODO")) {
      return;
    }
    boolean looksAhead =
        Flow.reach(it).stream().anyMatch(code -> code.has("withMark|placeMark|\\.set\\(|\\] = "));
    if (reading.isStage("count-games|minimax") && !looksAhead && !reading.has("Deque|Map<")) {
      reading.about(it, "never-tries-a-move");
    } else if (reading.isStage("perfect-player")
        && it.name().equals("getPosition")
        && !reading.has("GameTree|value\\(")
        && reading.members.stream().noneMatch(ShortcutSlips::leadsBackToItself)) {
      reading.about(it, "rules-of-thumb");
    }
  }

  private static boolean leadsBackToItself(Node method) {
    return Flow.reach(method).stream()
        .anyMatch(
            code -> code.any(call -> call.is(METHOD_INVOCATION) && Variables.names(call, method)));
  }
}
