// Made-up work, for trying the grader.
package tictactoe.basics;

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
    return !board[index].equals(" ")
  }

  public static boolean isValidMove(String[] board, int index) {
    return index >= 0 && index < board.length && !isPositionTaken(board, index);
  }

  public static int turnCount(String[] board) {
    int count = 0;
    int index = 0;
    while (index < board.length) {
      if (isPositionTaken(board, index)) {
        count++;
        index++;
      }
    }
    return count;
  }

  public static String currentPlayer(String[] board) {
    int turns = turnCount(board);
    return turns % 2 == 0 ? "X" : "O";
  }

  public static void turn(String[] board, Scanner in) {
    System.out.println("Please enter 1-9:");
    int index = inputToIndex(in.nextLine());
    while (!isValidMove(board, index)) {
      System.out.println("Please enter 1-9:");
      index = inputToIndex(in.nextLine());
    }
    move(board, index, currentPlayer(board));
    displayBoard(board);
  }
}
