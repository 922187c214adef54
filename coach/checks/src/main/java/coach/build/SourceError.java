package coach.build;

import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.source.Lexer;

/**
 * A reason why some code cannot be run.
 *
 * @param reason in a few words, to follow "it"
 * @param from where in the file it begins, and {@code to} where it ends; both -1 for a whole file
 */
record SourceError(String file, int from, int to, String reason, Failure failure) {
  static final String DOES_NOT_COMPILE = "does not compile";
  static final String NOT_ALLOWED = "uses something that is not allowed";

  /** The line of a file that holds a position, with a caret there. */
  static Quote quote(String file, String text, int position) {
    int start = Lexer.lineStart(text, position);
    return new Quote(
        new Place(file, Lexer.line(text, position)),
        text.substring(start, Lexer.lineEnd(text, position)),
        position - start);
  }
}
