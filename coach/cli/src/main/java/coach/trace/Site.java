package coach.trace;

import coach.result.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a probe stands for. In the probed code it is only a number. */
sealed interface Site {
  /** A stretch of a file, in characters. */
  record Span(String file, int from, int to) {
    boolean holds(Line line) {
      return file.equals(line.place().file()) && from <= line.position() && line.position() < to;
    }
  }

  /**
   * What one row shows: a statement, or a part of one up to the next {@code &&} or {@code ||}.
   *
   * @param position where the whole statement begins
   * @param goesOn whether another part follows
   */
  record Line(Place place, String code, int depth, int position, boolean goesOn, boolean inLambda)
      implements Site {}

  /** A method or a constructor begins. A constructor has the name of its class. */
  record Method(
      Line head,
      String className,
      String name,
      List<String> parameters,
      Span span,
      boolean givesValue)
      implements Site {
    boolean isConstructor() {
      return className.endsWith("." + name);
    }
  }

  /** A loop is reached. */
  record Loop(Line head, Span span, int lastLine) implements Site {}

  /** A loop comes back to its head. */
  record Round(Loop loop) implements Site {}

  /** A loop's body begins. */
  record Pass(Loop loop) implements Site {}

  /** What a for-each loop goes through. */
  record Items() implements Site {}

  /**
   * A condition with no {@code &&} or {@code ||} in it.
   *
   * @param opens the row that begins with it, if one does
   * @param words its text, cut so that every second piece is an operand
   */
  record Test(Line line, @Nullable Site opens, List<String> words, List<Integer> operands)
      implements Site {}

  /** A value that a condition is worked out from. */
  record Operand() implements Site {}

  /**
   * A local variable is set.
   *
   * @param plus what to add to the probe's value: {@code i++} gives the old one
   */
  record Variable(Line line, String name, Span scope, int plus) implements Site {}

  /** A value that is worth a word. To reach a lambda's is to begin its row. */
  record Result(Line line, Use use) implements Site {}

  /** What becomes of such a value. */
  enum Use {
    RETURNED,
    FROM_LAMBDA,
    SWITCHED_ON,
    DROPPED
  }
}
