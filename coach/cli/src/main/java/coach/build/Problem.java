package coach.build;

import coach.source.Lexer;
import coach.verdict.Finding;
import coach.verdict.Text;

/**
 * A reason why some code cannot be run.
 *
 * @param reason in a few words, to follow "it"
 * @param from where in the file it begins, and {@code to} where it ends; both -1 for a whole file
 */
record Problem(String file, int from, int to, String reason, Finding finding) {
  static final String DOES_NOT_COMPILE = "does not compile";
  static final String NOT_ALLOWED = "uses something that is not allowed";

  /** The line of source that holds a position, with its number, and a caret beneath it. */
  static String quote(String text, int position) {
    int start = Lexer.lineStart(text, position);
    String before = Text.safe(text.substring(start, position).stripLeading().replace('\t', ' '));
    String after =
        Text.safe(text.substring(position, Lexer.lineEnd(text, position)).replace('\t', ' '));
    String shown = before.length() > 56 ? "..." + before.substring(before.length() - 50) : before;
    String margin = "  " + Lexer.line(text, position) + " | ";
    return Text.cut(margin + shown + after, Text.WIDTH)
        + "\n"
        + " ".repeat(margin.length() + shown.length())
        + "^";
  }
}
