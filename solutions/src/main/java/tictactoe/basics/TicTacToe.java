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
@SuppressWarnings("MutablePublicArray") // Arrays are the only collection taught in this track.
public class TicTacToe {
  /**
   * Stage 1. Prints the board as five lines: three rows like " X | O | X ", with a line of 11
   * dashes between one row and the next.
   *
   * <p>Lesson: features/basics/01-display-board.feature
   */
  public static void displayBoard(String[] board) {
    System.out.println(" " + board[0] + " | " + board[1] + " | " + board[2] + " ");
    System.out.println("-----------");
    System.out.println(" " + board[3] + " | " + board[4] + " | " + board[5] + " ");
    System.out.println("-----------");
    System.out.println(" " + board[6] + " | " + board[7] + " | " + board[8] + " ");
  }

  /**
   * Stage 2. Turns what a player typed into an index: the number minus one, ignoring spaces around
   * it. Text that is not an int gives -1.
   *
   * <p>Lesson: features/basics/02-input-to-index.feature
   */
  public static int inputToIndex(String input) {
    // > try {
    // >   // Turn the input into a number here, and return its index.
    // >   TODO
    // > } catch (NumberFormatException e) {
    // >   // Java jumps here when the input is not a number. Return the answer for that case.
    // >   TODO
    // > }
    try {
      int number = Integer.parseInt(input.trim());
      return number - 1;
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  /**
   * Stage 3. Puts the mark on the square at this index.
   *
   * <p>Lesson: features/basics/03-move.feature
   */
  public static void move(String[] board, int index, String mark) {
    board[index] = mark;
  }

  /**
   * Stage 4. Tells whether the square at this index holds a mark. A square that holds " " or null
   * is not taken.
   *
   * <p>Lesson: features/basics/04-position-taken.feature
   */
  public static boolean isPositionTaken(String[] board, int index) {
    String square = board[index];
    boolean free = square == null || square.equals(" ");
    return !free;
  }

  /**
   * Stage 5. Tells whether a player may move here: the index is from 0 to 8, and that square is
   * free. It never throws, whatever the index.
   *
   * <p>Lesson: features/basics/05-valid-move.feature
   */
  public static boolean isValidMove(String[] board, int index) {
    return index >= 0 && index < board.length && !isPositionTaken(board, index);
  }

  /**
   * Stage 6. Counts the turns played so far: the squares that hold an "X" or an "O".
   *
   * <p>Lesson: features/basics/06-turn-count.feature
   */
  public static int turnCount(String[] board) {
    int count = 0;
    for (int index = 0; index < board.length; index++) {
      if (isPositionTaken(board, index)) {
        count++;
      }
    }
    return count;
  }

  /**
   * Stage 7. Tells whose turn it is: "X" after an even number of turns, and "O" after an odd
   * number.
   *
   * <p>Lesson: features/basics/07-current-player.feature
   */
  public static String currentPlayer(String[] board) {
    return turnCount(board) % 2 == 0 ? "X" : "O";
  }

  /**
   * Stage 8. Plays one turn. Prints "Please enter 1-9:" and reads a line, again and again until the
   * move is valid. Then makes that move for the current player, and displays the board.
   *
   * <p>Lesson: features/basics/08-turn.feature
   */
  public static void turn(String[] board, Scanner in) {
    // > // Before any Java, write the steps here in plain words, one comment for each step.
    // > // Which steps may have to be repeated, and which happen only once?
    int index;
    do {
      System.out.println("Please enter 1-9:");
      index = inputToIndex(in.nextLine());
    } while (!isValidMove(board, index));
    move(board, index, currentPlayer(board));
    displayBoard(board);
  }

  /**
   * Stage 9. The eight lines that win the game, in any order. Each line is an array of three
   * indices.
   *
   * <p>Lesson: features/basics/09-win-combinations.feature
   */
  public static final int[][] WIN_COMBINATIONS = {
    {0, 1, 2}, // top row
    {3, 4, 5}, // middle row
    {6, 7, 8}, // bottom row
    {0, 3, 6}, // left column
    {1, 4, 7}, // middle column
    {2, 5, 8}, // right column
    {0, 4, 8}, // diagonal from the top left
    {2, 4, 6} // diagonal from the top right
  };

  /**
   * Stage 10. Finds a line that one mark fills, and gives its three indices. If there is no such
   * line, gives an empty Optional.
   *
   * <p>Lesson: features/basics/10-won.feature
   */
  public static Optional<int[]> won(String[] board) {
    // > // Before any Java, write the steps here in plain words, one comment for each step.
    // > // How would you check one line? When can you be sure that nobody has won?
    for (int[] line : WIN_COMBINATIONS) {
      String first = board[line[0]];
      String second = board[line[1]];
      String third = board[line[2]];
      if (isPositionTaken(board, line[0]) && first.equals(second) && first.equals(third)) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /**
   * Stage 11. Tells whether every square holds a mark.
   *
   * <p>Lesson: features/basics/11-full.feature
   */
  public static boolean isFull(String[] board) {
    for (int index = 0; index < board.length; index++) {
      if (!isPositionTaken(board, index)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Stage 12. Tells whether the game is a draw: the board is full, and nobody has won.
   *
   * <p>Lesson: features/basics/12-draw.feature
   */
  public static boolean isDraw(String[] board) {
    return isFull(board) && !won(board).isPresent();
  }

  /**
   * Stage 13. Tells whether the game is over: it is won, or it is a draw.
   *
   * <p>Lesson: features/basics/13-over.feature
   */
  public static boolean isOver(String[] board) {
    return won(board).isPresent() || isDraw(board);
  }

  /**
   * Stage 14. Gives the mark that has won, "X" or "O". If nobody has won, gives an empty Optional.
   *
   * <p>Lesson: features/basics/14-winner.feature
   */
  public static Optional<String> winner(String[] board) {
    Optional<int[]> winningLine = won(board);
    if (winningLine.isPresent()) {
      int[] line = winningLine.get();
      return Optional.of(board[line[0]]);
    }
    return Optional.empty();
  }

  /**
   * Stage 15. Takes turns on this board until the game is over. Then prints "Congratulations X!",
   * "Congratulations O!" or "Cat's Game!".
   *
   * <p>Lesson: features/basics/15-play.feature
   */
  public static void play(String[] board, Scanner in) {
    // > // Before any Java, write the steps here in plain words, one comment for each step.
    // > // What happens again and again? What happens once, at the end?
    while (!isOver(board)) {
      turn(board, in);
    }
    Optional<String> mark = winner(board);
    if (mark.isPresent()) {
      System.out.println("Congratulations " + mark.get() + "!");
    } else {
      System.out.println("Cat's Game!");
    }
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
