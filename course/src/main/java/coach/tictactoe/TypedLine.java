package coach.tictactoe;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.check.Refusal;
import coach.sandbox.Console;
import java.util.List;
import java.util.OptionalInt;
import java.util.Scanner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one typed line means, and the rules for a human player who is asked for one. */
public final class TypedLine {
  static final String REFUSAL = Says.NOT_A_POSITION;

  private TypedLine() {}

  /** What a player makes of the case's text: a {@link Square}, or a {@link Refusal}. */
  public static @Nullable Object read(Case it, Function<Scanner, @Nullable Square> player) {
    Scanner in = Console.typing(List.of(it.text()));
    Object answer = Refusal.or(() -> player.apply(in));
    if (Console.unread() > 0) {
      throw Mismatch.of(new Phrase("one line read"), new Phrase("none read"))
          .because("Here your code ends without reading from the Scanner that it was given.");
    }
    mustLeaveTheScannerOpen();
    Transcript.mustAsk(it);
    return answer;
  }

  static void mustLeaveTheScannerOpen() {
    if (Console.wasClosed()) {
      throw Mismatch.of(new Phrase("an open Scanner"), new Phrase("a closed one"))
          .because("Your code closes the Scanner, so the next turn could not read from it.");
    }
  }

  /** The int that the case's text is, if it is one. */
  public static OptionalInt number(Case it) {
    try {
      return OptionalInt.of(Integer.parseInt(it.text().strip()));
    } catch (NumberFormatException notAnInt) {
      return OptionalInt.empty();
    }
  }

  public static Object meaning(Case it) {
    Matcher numbers = Pattern.compile("(-?\\d+) (-?\\d+)").matcher(it.text());
    return numbers.matches()
        ? new Square(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)))
        : new Refusal(REFUSAL);
  }
}
