package coach.build;

import coach.course.Lexer;
import java.util.Optional;

/**
 * Counts the quotes and parentheses on a line with a syntax error. Where they do not pair up, that
 * is the cause, whatever javac made of the rest.
 *
 * @param member the code of the member that holds the line
 */
record Unpaired(String text, String code, String member, int position) {
  /** For what makes every other explanation unsafe. */
  Optional<ErrorWording.Said> certain() {
    for (int at = Lexer.lineStart(code, position); at < Lexer.lineEnd(code, position); at++) {
      if (code.charAt(at) == '"' && Lexer.quoteEnd(text, at) == at + 1) {
        return Optional.of(
            new ErrorWording.Said(
                "This line has an odd number of double quotes, so one piece of text has an opening \" but no closing one, or the other way round.",
                at,
                ""));
      }
    }
    return open(member) < 0 && open(line()) < 0
        ? Optional.of(
            new ErrorWording.Said(
                "This line has more ) than (. An opening parenthesis is missing, or a closing one is one too many.",
                position,
                ""))
        : Optional.empty();
  }

  /** For when nothing tells where the missing one belongs. */
  Optional<ErrorWording.Said> otherwise() {
    return open(member) > 0 && open(line()) > 0
        ? Optional.of(
            new ErrorWording.Said(
                "This line has more ( than ). A closing parenthesis is missing, or an opening one is one too many.",
                position,
                ""))
        : Optional.empty();
  }

  private String line() {
    return code.substring(Lexer.lineStart(code, position), Lexer.lineEnd(code, position));
  }

  private static int open(String code) {
    return code.chars().map(next -> next == '(' ? 1 : next == ')' ? -1 : 0).sum();
  }
}
