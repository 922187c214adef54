package coach.build;

import coach.course.Lexer;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Quote;
import coach.result.Symptom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A reason why some code cannot be run.
 *
 * @param position where it is in the file as it was written, or -1 for the whole file
 * @param words made only when asked for: of thousands of errors, a few are shown
 */
record SourceError(String file, int position, Kind kind, Supplier<Explained> words) {
  /** What sort of reason it is. */
  enum Kind {
    SYNTAX("does not compile"),
    MEANING("does not compile"),
    NOT_ALLOWED("uses something that is not allowed"),
    THROWS("goes wrong as its class is loaded");

    /** To follow "it". */
    final String reason;

    Kind(String reason) {
      this.reason = reason;
    }
  }

  /** Text that is missing at a position. */
  record Missing(int position, String text) {
    String putInto(String file) {
      return file.substring(0, position) + text + file.substring(position);
    }
  }

  /** The failure to show, and what is missing, if that may be all that is wrong. */
  record Explained(Failure failure, @Nullable Missing missing) {}

  static SourceError of(String file, int position, Kind kind, Supplier<Failure> failure) {
    return new SourceError(file, position, kind, () -> new Explained(failure.get(), null));
  }

  /** The line of a file that holds a position, with a caret there. */
  static Quote quote(String file, String text, int position) {
    int start = Lexer.lineStart(text, position);
    return new Quote(
        new Place(file, Lexer.line(text, position)),
        text.substring(start, Lexer.lineEnd(text, position)),
        position - start);
  }

  static Failure doesNotCompile(Quote quote, String javaSays, @Nullable Object cause) {
    return Failure.of(new Symptom.DoesNotCompile(quote.place(), javaSays))
        .because(cause)
        .pinpointing(quote);
  }
}
