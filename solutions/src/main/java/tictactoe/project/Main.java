package tictactoe.project;

import java.nio.charset.StandardCharsets;
import java.util.Scanner;

/** Program for stages 201 to 207. This class talks to the players, and Board knows the rules. */
public class Main {
  static final int ROWS = 6;
  static final int COLUMNS = 7;
  static final int IN_A_ROW = 4;
  static final String MARKS = "XO";
  static final boolean GRAVITY = true;
  static final boolean LINE_WINS = true;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    Board board = new Board();
    board.print();
    while (!board.hasLine() && !board.isFull()) {
      System.out.print(board.toMove() + (GRAVITY ? ", your column: " : ", your row and column: "));
      if (obey(board, in.nextLine().strip())) {
        board.print();
      } else {
        System.out.println("That is invalid. Try again.");
      }
    }
    if (board.hasLine()) {
      System.out.println((LINE_WINS ? board.lastMark() : board.toMove()) + " wins!");
    } else {
      System.out.println("It is a draw.");
    }
  }

  /** Tells whether the entry was good. */
  private static boolean obey(Board board, String entry) {
    if (entry.equals("undo")) {
      return board.undo();
    }
    try {
      if (GRAVITY) {
        return board.drop(Integer.parseInt(entry) - 1);
      }
      String[] parts = entry.split(" +", -1);
      return parts.length == 2
          && board.put(Integer.parseInt(parts[0]) - 1, Integer.parseInt(parts[1]) - 1);
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
