package tictactoe.objects;

import java.util.Scanner;

/** A person who types each move at the keyboard. */
public class HumanPlayer implements Player {
  // Stage 24: declare your fields here, for what a player must remember.

  /**
   * Stage 24. Makes a player who has this mark, and whose moves are read from this Scanner.
   *
   * <p>Lesson: features/objects/24-get-position.feature
   */
  public HumanPlayer(char mark, Scanner in) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 24. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/objects/24-get-position.feature
   */
  @Override
  public char mark() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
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
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }
}
