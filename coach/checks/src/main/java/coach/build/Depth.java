package coach.build;

import coach.result.Failure;
import coach.source.Member;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Refuses code that is nested so deeply that javac would run out of stack. It counts, since where a
 * stack ends differs from run to run.
 */
final class Depth {
  private static final int LIMIT = 2_000;
  private static final int BRACKET = 4;

  /**
   * Within one pair of brackets: the else-ifs so far, and the operators of the latest statement.
   */
  private static final class Level {
    int outside;
    int elses;
    int links;

    int depth() {
      return outside + elses + links;
    }
  }

  private Depth() {}

  static boolean isTooDeep(String code) {
    Deque<Level> levels = new ArrayDeque<>(List.of(new Level()));
    for (int at = 0; at < code.length() && levels.element().depth() <= LIMIT; at++) {
      char next = code.charAt(at);
      Level level = levels.element();
      if ("([{".indexOf(next) >= 0) {
        level.links++;
        levels.push(new Level());
        levels.element().outside = level.depth() + BRACKET;
      } else if (")]}".indexOf(next) >= 0 && levels.size() > 1) {
        levels.pop();
      } else if ("+-*/%&|^!~?:<>=.".indexOf(next) >= 0) {
        level.links++;
      }
      if (",;}".indexOf(next) >= 0) {
        level = levels.element();
        level.links = 0;
        level.elses = elseFollows(code, at + 1) ? level.elses + 1 : 0;
      }
    }
    return levels.element().depth() > LIMIT;
  }

  private static boolean elseFollows(String code, int from) {
    int at = from;
    while (at < code.length() && Character.isWhitespace(code.charAt(at))) {
      at++;
    }
    return code.startsWith("else", at);
  }

  /** For a file that is too deep: one for each such member, or else one for the file. */
  static List<SourceError> problems(Repair repair) {
    List<Integer> starts =
        repair.outline().stream()
            .flatMap(outline -> outline.members().stream())
            .filter(member -> isTooDeep(member.in(repair.code())))
            .map(Member::start)
            .toList();
    return (starts.isEmpty() ? List.of(-1) : starts)
        .stream()
            .map(
                start ->
                    SourceError.of(
                        repair.file(),
                        start,
                        SourceError.Kind.MEANING,
                        () -> failure(repair, Math.max(0, start))))
            .toList();
  }

  private static Failure failure(Repair repair, int position) {
    return SourceError.doesNotCompile(
        SourceError.quote(repair.file(), repair.written(), position),
        "",
        "This code is too deep to compile: it has hundreds of brackets inside one another, or a chain of thousands of else-ifs or operators. A loop can say the same in a few lines.");
  }
}
