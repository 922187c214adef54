package tictactoe.project;

import java.util.ArrayList;
import java.util.Scanner;

public class Main {
  static Scanner in = new Scanner(System.in);
  static char[][] board = new char[6][7];
  static char player = 'X';
  static int moves = 0;
  static ArrayList<Integer> rows = new ArrayList<>();
  static ArrayList<Integer> cols = new ArrayList<>();

  public static void main(String[] args) {
    System.out.println("Welcome to Four in a Row!");
    for (int r = 0; r < 6; r++) {
      for (int c = 0; c < 7; c++) {
        board[r][c] = '.';
      }
    }
    show();
    while (true) {
      System.out.print("Player " + player + ", pick a column (1-7): ");
      String line = in.nextLine().trim();
      if (line.equals("undo")) {
        if (moves == 0) {
          System.out.println("Invalid, nothing to undo.");
          continue;
        }
        int r = rows.remove(rows.size() - 1);
        int c = cols.remove(cols.size() - 1);
        player = board[r][c];
        board[r][c] = '.';
        moves--;
        show();
        continue;
      }
      int col;
      try {
        col = Integer.parseInt(line) - 1;
      } catch (NumberFormatException e) {
        System.out.println("Invalid, that is not a number.");
        continue;
      }
      if (col < 0 || col > 6) {
        System.out.println("Invalid column.");
        continue;
      }
      if (board[0][col] != '.') {
        System.out.println("Invalid, that column is full.");
        continue;
      }
      int row = 5;
      while (board[row][col] != '.') {
        row--;
      }
      board[row][col] = player;
      rows.add(row);
      cols.add(col);
      moves++;
      show();

      boolean won = false;
      // across
      for (int r = 0; r < 6; r++) {
        for (int c = 0; c < 4; c++) {
          if (board[r][c] == player && board[r][c + 1] == player
              && board[r][c + 2] == player && board[r][c + 3] == player) {
            won = true;
          }
        }
      }
      // down
      for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 7; c++) {
          if (board[r][c] == player && board[r + 1][c] == player
              && board[r + 2][c] == player && board[r + 3][c] == player) {
            won = true;
          }
        }
      }
      // down and right
      for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 4; c++) {
          if (board[r][c] == player && board[r + 1][c + 1] == player
              && board[r + 2][c + 2] == player && board[r + 3][c + 3] == player) {
            won = true;
          }
        }
      }
      // down and left
      for (int r = 0; r < 3; r++) {
        for (int c = 3; c < 7; c++) {
          if (board[r][c] == player && board[r + 1][c - 1] == player
              && board[r + 2][c - 2] == player && board[r + 3][c - 3] == player) {
            won = true;
          }
        }
      }
      if (won) {
        System.out.println("Player " + player + " wins!!!");
        System.exit(0);
      }
      if (moves == 42) {
        System.out.println("It's a draw!");
        System.exit(0);
      }
      if (player == 'X') {
        player = 'O';
      } else {
        player = 'X';
      }
    }
  }

  static void show() {
    for (int r = 0; r < 6; r++) {
      for (int c = 0; c < 7; c++) {
        System.out.print(board[r][c] + " ");
      }
      System.out.println();
    }
  }
}
