package tictactoe.basics;

import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Scanner;

/**
 * Tic-tac-toe, built from small static methods. Work from the top down, one stage at a time.
 *
 * <p>A board is an array of nine strings, read row by row. Each square holds "X", "O" or " " (one
 * space: a free square). These are the indices of the squares:
 *
 * <pre>
 *  0 | 1 | 2
 * -----------
 *  3 | 4 | 5
 * -----------
 *  6 | 7 | 8
 * </pre>
 */
public class TicTacToe {
  /**
   * Stage 1. Prints the board as five lines: three rows like " X | O | X ", with a line of 11
   * dashes between one row and the next.
   *
   * <p>Lesson: features/basics/01-display-board.feature
   */
  public static void displayBoard(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 2. Turns what a player typed into an index: the number minus one, ignoring spaces around
   * it. Text that is not an int gives -1.
   *
   * <p>Lesson: features/basics/02-input-to-index.feature
   */
  public static int inputToIndex(String input) {
    try {
      // Turn the input into a number here, and return its index.
      throw new UnsupportedOperationException("TODO: replace this line with your code");
    } catch (NumberFormatException e) {
      // Java jumps here when the input is not a number. Return the answer for that case.
      throw new UnsupportedOperationException("TODO: replace this line with your code");
    }
  }

  /**
   * Stage 3. Puts the mark on the square at this index.
   *
   * <p>Lesson: features/basics/03-move.feature
   */
  public static void move(String[] board, int index, String mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 4. Tells whether the square at this index holds a mark. A square that holds " " or null
   * is not taken.
   *
   * <p>Lesson: features/basics/04-position-taken.feature
   */
  public static boolean isPositionTaken(String[] board, int index) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 5. Tells whether a player may move here: the index is from 0 to 8, and that square is
   * free. It never throws, whatever the index.
   *
   * <p>Lesson: features/basics/05-valid-move.feature
   */
  public static boolean isValidMove(String[] board, int index) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 6. Counts the turns played so far: the squares that hold an "X" or an "O".
   *
   * <p>Lesson: features/basics/06-turn-count.feature
   */
  public static int turnCount(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 7. Tells whose turn it is: "X" after an even number of turns, and "O" after an odd
   * number.
   *
   * <p>Lesson: features/basics/07-current-player.feature
   */
  public static String currentPlayer(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 8. Plays one turn. Prints "Please enter 1-9:" and reads a line, again and again until the
   * move is valid. Then makes that move for the current player, and displays the board.
   *
   * <p>Lesson: features/basics/08-turn.feature
   */
  public static void turn(String[] board, Scanner in) {
    // Before any Java, write the steps here in plain words, one comment for each step.
    // Which steps may have to be repeated, and which happen only once?
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 9. The eight lines that win the game, in any order. Each line is an array of three
   * indices.
   *
   * <p>Lesson: features/basics/09-win-combinations.feature
   */
  public static final int[][] WIN_COMBINATIONS = {};

  /**
   * Stage 10. Finds a line that one mark fills, and gives its three indices. If there is no such
   * line, gives an empty Optional.
   *
   * <p>Lesson: features/basics/10-won.feature
   */
  public static Optional<int[]> won(String[] board) {
    // Before any Java, write the steps here in plain words, one comment for each step.
    // How would you check one line? When can you be sure that nobody has won?
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 11. Tells whether every square holds a mark.
   *
   * <p>Lesson: features/basics/11-full.feature
   */
  public static boolean isFull(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 12. Tells whether the game is a draw: the board is full, and nobody has won.
   *
   * <p>Lesson: features/basics/12-draw.feature
   */
  public static boolean isDraw(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 13. Tells whether the game is over: it is won, or it is a draw.
   *
   * <p>Lesson: features/basics/13-over.feature
   */
  public static boolean isOver(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 14. Gives the mark that has won, "X" or "O". If nobody has won, gives an empty Optional.
   *
   * <p>Lesson: features/basics/14-winner.feature
   */
  public static Optional<String> winner(String[] board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 15. Takes turns on this board until the game is over. Then prints "Congratulations X!",
   * "Congratulations O!" or "Cat's Game!".
   *
   * <p>Lesson: features/basics/15-play.feature
   */
  public static void play(String[] board, Scanner in) {
    // Before any Java, write the steps here in plain words, one comment for each step.
    // What happens again and again? What happens once, at the end?
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /** Given. Plays a game at the keyboard, once stages 1 to 15 are done. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    try {
      String[] board = {" ", " ", " ", " ", " ", " ", " ", " ", " "};
      System.out.println("Welcome to Tic-Tac-Toe!");
      displayBoard(board);
      play(board, in);
    } catch (NoSuchElementException e) {
      System.out.println("The input ended before the game did.");
    }
  }
}
