package coach.build;

import java.util.List;
import java.util.Optional;

/** Finds where a brace is missing or left over, which javac often notices only much later. */
final class Braces {
  private Braces() {}

  /** Takes a file without its comments and strings. */
  static Optional<String> imbalance(String code) {
    int left = balance(code);
    if (left == 0) {
      return Optional.empty();
    }
    String what =
        left > 0
            ? "A closing brace } is missing"
            : "There is a closing brace } too many, or an opening brace { is missing";
    List<String> lines = code.lines().toList();
    int depth = 0;
    int member = 0;
    for (int i = 0; i < lines.size(); i++) {
      // Each member begins one brace deep, unless the one before it went wrong.
      if (lines.get(i).matches("\\s*(public|private)\\b(?!.*\\bclass\\b).*")) {
        if (member > 0 && (left > 0 ? depth > 1 : depth < 1)) {
          break;
        }
        member = i + 1;
      }
      depth += balance(lines.get(i));
    }
    return Optional.of(
        what
            + (member == 0
                ? "."
                : ": look from line " + member + " down to the end of that method."));
  }

  private static int balance(String code) {
    return code.chars().map(character -> character == '{' ? 1 : character == '}' ? -1 : 0).sum();
  }
}
