package tictactoe.objects;

import java.util.Scanner;

/** A person who types each move at the keyboard. */
public class HumanPlayer implements Player {
  // > // Stage 24: declare your fields here, for what a player must remember.
  private final char mark;
  private final Scanner in;

  /**
   * Stage 24. Makes a player who has this mark, and whose moves are read from this Scanner.
   *
   * <p>Lesson: features/objects/24-get-position.feature
   */
  public HumanPlayer(char mark, Scanner in) {
    this.mark = mark;
    this.in = in;
  }

  /**
   * Stage 24. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/objects/24-get-position.feature
   */
  @Override
  public char mark() {
    return mark;
  }

  /**
   * Stage 24. Prints "Enter coordinates with two numbers separated by a single space." and reads
   * one line. Two whole numbers give a position, row first, whether it is on the board or not.
   *
   * <p>Else it throws an IllegalArgumentException with the message "Not valid position. Try again".
   *
   * <p>Lesson: features/objects/24-get-position.feature
   */
  @Override
  public Position getPosition(Board board) {
    System.out.println("Enter coordinates with two numbers separated by a single space.");
    String[] parts = in.nextLine().split(" ", -1);
    if (parts.length != 2) {
      throw new IllegalArgumentException("Not valid position. Try again");
    }
    try {
      return new Position(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("Not valid position. Try again", e);
    }
  }
}
