package tictactoe.basics;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.stream.IntStream;

/** A second way to write the basics: streams and recursion, and not one loop. */
@SuppressWarnings("MutablePublicArray") // Stage 9 asks for an array.
public class TicTacToe {
  /** Stage 1. Fills in one picture of the whole board, in which each %s stands for a square. */
  public static void displayBoard(String[] board) {
    // In a text block, \s keeps a space at the end of a line.
    String picture =
        """
         %s | %s | %s\s
        -----------
         %s | %s | %s\s
        -----------
         %s | %s | %s\s
        """;
    picture.formatted((Object[]) board).lines().forEach(System.out::println);
  }

  /** Stage 2. Checks the text against a pattern first, so that there is no exception to catch. */
  public static int inputToIndex(String input) {
    String text = input.strip();
    if (!text.matches("[+-]?[0-9]{1,18}")) {
      return -1;
    }
    // Eighteen digits always fit in a long, but not always in an int.
    long number = Long.parseLong(text);
    boolean fits = Integer.MIN_VALUE <= number && number <= Integer.MAX_VALUE;
    return fits ? (int) number - 1 : -1;
  }

  /** Stage 3. Refuses a null mark at once, before it can cause trouble somewhere else. */
  public static void move(String[] board, int index, String mark) {
    board[index] = Objects.requireNonNull(mark, "mark");
  }

  /** Stage 4. Turns null into a space first, which leaves only one case to test. */
  public static boolean isPositionTaken(String[] board, int index) {
    return !Objects.requireNonNullElse(board[index], " ").isBlank();
  }

  /** Stage 5. Looks for the index among the free squares, so it needs no test of the range. */
  public static boolean isValidMove(String[] board, int index) {
    return IntStream.range(0, board.length)
        .filter(square -> !isPositionTaken(board, square))
        .anyMatch(square -> square == index);
  }

  /** Stage 6. Lets a stream do the counting, in place of a loop and a counter. */
  public static int turnCount(String[] board) {
    return (int)
        IntStream.range(0, board.length).filter(index -> isPositionTaken(board, index)).count();
  }

  /** Stage 7. Uses the remainder as an index into a list, which would suit three players too. */
  public static String currentPlayer(String[] board) {
    List<String> marks = List.of("X", "O");
    return marks.get(turnCount(board) % marks.size());
  }

  /** Stage 8. Leaves the asking to a helper, which calls itself again after a bad entry. */
  public static void turn(String[] board, Scanner in) {
    move(board, askForMove(board, in), currentPlayer(board));
    displayBoard(board);
  }

  private static int askForMove(String[] board, Scanner in) {
    System.out.println("Please enter 1-9:");
    int index = inputToIndex(in.nextLine());
    return isValidMove(board, index) ? index : askForMove(board, in);
  }

  /**
   * Stage 9. Works out each line from its first square and the step from one square to the next.
   */
  public static final int[][] WIN_COMBINATIONS = {
    line(0, 1), line(3, 1), line(6, 1), // rows
    line(0, 3), line(1, 3), line(2, 3), // columns
    line(0, 4), line(2, 2) // diagonals
  };

  private static int[] line(int first, int step) {
    return new int[] {first, first + step, first + 2 * step};
  }

  /** Stage 10. Filters a stream of the lines, and findFirst makes the Optional. */
  public static Optional<int[]> won(String[] board) {
    return Arrays.stream(WIN_COMBINATIONS)
        .filter(line -> isPositionTaken(board, line[0]))
        .filter(line -> Arrays.stream(line).allMatch(index -> board[index].equals(board[line[0]])))
        .findFirst();
  }

  /** Stage 11. Counts the turns, and does not look for a free square. */
  public static boolean isFull(String[] board) {
    return turnCount(board) == board.length;
  }

  /** Stage 12. Asks the Optional whether it is empty, which saves a "not". */
  public static boolean isDraw(String[] board) {
    return won(board).isEmpty() && isFull(board);
  }

  /** Stage 13. Does without isDraw, because a full board is over whether it is won or not. */
  public static boolean isOver(String[] board) {
    return isFull(board) || won(board).isPresent();
  }

  /** Stage 14. Turns the line into its mark with map, and never opens the Optional. */
  public static Optional<String> winner(String[] board) {
    return won(board).map(line -> board[line[0]]);
  }

  /** Stage 15. Plays one turn, and then calls itself to play the rest of the game. */
  public static void play(String[] board, Scanner in) {
    if (isOver(board)) {
      System.out.println(
          winner(board).map(mark -> "Congratulations " + mark + "!").orElse("Cat's Game!"));
    } else {
      turn(board, in);
      play(board, in);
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
