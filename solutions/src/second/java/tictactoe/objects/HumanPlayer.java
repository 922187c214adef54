package tictactoe.objects;

import java.util.Objects;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A second way to write the human player: a regular expression reads the line. */
public class HumanPlayer implements Player {
  private static final Pattern TWO_NUMBERS =
      Pattern.compile("(?<row>[+-]?[0-9]+) (?<column>[+-]?[0-9]+)");
  private static final String COMPLAINT = "Not valid position. Try again";

  private final char mark;
  private final Scanner keyboard;

  /** Stage 24. Refuses a null Scanner at once, and not at the first move. */
  public HumanPlayer(char mark, Scanner in) {
    this.mark = mark;
    this.keyboard = Objects.requireNonNull(in, "in");
  }

  /** Stage 24. Is the same as the reference: there is only one plain way to give a field back. */
  @Override
  public char mark() {
    return mark;
  }

  /** Stage 24. Matches the whole line against a pattern, in place of splitting it. */
  @Override
  public Position getPosition(Board board) {
    System.out.println("Enter coordinates with two numbers separated by a single space.");
    Matcher entry = TWO_NUMBERS.matcher(keyboard.nextLine());
    if (!entry.matches()) {
      throw new IllegalArgumentException(COMPLAINT);
    }
    return new Position(toInt(entry.group("row")), toInt(entry.group("column")));
  }

  private static int toInt(String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException tooLong) {
      throw new IllegalArgumentException(COMPLAINT, tooLong);
    }
  }
}
