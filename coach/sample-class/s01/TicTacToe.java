// Made-up work, for trying the grader.
package tictactoe.basics;

import java.util.Optional;
import java.util.Scanner;

public class TicTacToe {
  public static void displayBoard(String[] board) {
    System.out.println(" " + board[0] + " | " + board[1] + " | " + board[2] + " ");
    System.out.println("-----------");
    System.out.println(" " + board[3] + " | " + board[4] + " | " + board[5] + " ");
    System.out.println("-----------");
    System.out.println(" " + board[6] + " | " + board[7] + " | " + board[8] + " ");
  }

  public static int inputToIndex(String input) {
    try {
      int number = Integer.parseInt(input.trim());
      return number - 1;
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  public static void move(String[] board, int index, String mark) {
    board[index] = mark;
  }

  public static boolean isPositionTaken(String[] board, int index) {
    String square = board[index];
    boolean free = square == null || square.equals(" ");
    return !free;
  }

  public static boolean isValidMove(String[] board, int index) {
    return index >= 0 && index <= 8 && !isPositionTaken(board, index);
  }

  public static int turnCount(String[] board) {
    int count = 0;
    for (int index = 0; index < board.length; index++) {
      if (isPositionTaken(board, index)) {
        count++;
      }
    }
    return count;
  }

  public static String currentPlayer(String[] board) {
    int turns = turnCount(board);
    return turns % 2 == 0 ? "X" : "O";
  }

  public static void turn(String[] board, Scanner in) {
    int index;
    do {
      System.out.println("Please enter 1-9:");
      index = inputToIndex(in.nextLine());
    } while (!isValidMove(board, index));
    move(board, index, currentPlayer(board));
    displayBoard(board);
  }

  public static final int[][] WIN_COMBINATIONS = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, // rows
    {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, // columns
    {0, 4, 8}, {2, 4, 6} // diagonals
  };

  public static Optional<int[]> won(String[] board) {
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

  public static boolean isFull(String[] board) {
    for (int index = 0; index < board.length; index++) {
      if (!isPositionTaken(board, index)) {
        return false;
      }
    }
    return true;
  }

  public static boolean isDraw(String[] board) {
    boolean someoneWon = won(board).isPresent();
    return isFull(board) && !someoneWon;
  }

  public static boolean isOver(String[] board) {
    return won(board).isPresent() || isDraw(board);
  }

  public static Optional<String> winner(String[] board) {
    Optional<int[]> winningLine = won(board);
    if (winningLine.isPresent()) {
      int[] line = winningLine.get();
      return Optional.of(board[line[0]]);
    }
    return Optional.empty();
  }

  public static void play(String[] board, Scanner in) {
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
}
