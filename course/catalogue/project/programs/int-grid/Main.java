package tictactoe.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
  // 0 is empty, 1 is X, 2 is O
  static final String[] SIGNS = {".", "X", "O"};
  static final int UNDO = -2;

  int[][] grid = new int[6][7];
  List<int[][]> saved = new ArrayList<>();
  int player = 1;
  Scanner input = new Scanner(System.in);

  public static void main(String[] args) {
    System.out.println("""
        FOUR IN A ROW
        -------------
        1. Type a column number to drop your piece.
        2. Four X's in a line and X wins. Four O's and O wins.
        3. A full board is a draw.
        4. After an invalid entry you get another go.
        """);
    new Main().run();
  }

  void run() {
    drawBoard();
    while (winner() == 0 && !isFull()) {
      int choice = ask();
      if (choice == UNDO) {
        grid = saved.remove(saved.size() - 1);
      } else {
        saved.add(copy());
        drop(choice);
      }
      player = 3 - player;
      drawBoard();
    }
    if (winner() != 0) {
      System.out.println("Game over: " + SIGNS[winner()] + " wins.");
    } else {
      System.out.println("Game over: Draw.");
    }
  }

  int ask() {
    System.out.println("Player " + player + " (" + SIGNS[player] + "), which column?");
    String text = input.nextLine().trim();
    if (text.equals("undo") && saved.size() > 0) {
      return UNDO;
    }
    try {
      int col = Integer.parseInt(text) - 1;
      if (col >= 0 && col < 7 && grid[0][col] == 0) {
        return col;
      }
    } catch (NumberFormatException e) {
      // refused below
    }
    System.out.println("Sorry, invalid move.");
    return ask();
  }

  void drop(int col) {
    for (int row = 5; row >= 0; row--) {
      if (grid[row][col] == 0) {
        grid[row][col] = player;
        break;
      }
    }
  }

  int[][] copy() {
    int[][] result = new int[6][];
    for (int row = 0; row < 6; row++) {
      result[row] = grid[row].clone();
    }
    return result;
  }

  boolean isFull() {
    for (int col = 0; col < 7; col++) {
      if (grid[0][col] == 0) {
        return false;
      }
    }
    return true;
  }

  int winner() {
    for (int row = 0; row < 6; row++) {
      for (int col = 0; col < 7; col++) {
        if (grid[row][col] != 0
            && (line(row, col, 0, 1) || line(row, col, 1, 0)
                || line(row, col, 1, 1) || line(row, col, -1, 1))) {
          return grid[row][col];
        }
      }
    }
    return 0;
  }

  boolean line(int row, int col, int dr, int dc) {
    for (int i = 1; i < 4; i++) {
      int r = row + i * dr;
      int c = col + i * dc;
      if (r < 0 || r > 5 || c > 6 || grid[r][c] != grid[row][col]) {
        return false;
      }
    }
    return true;
  }

  void drawBoard() {
    for (int[] row : grid) {
      String text = "";
      for (int cell : row) {
        text += " " + SIGNS[cell] + " |";
      }
      System.out.println(text.substring(0, text.length() - 1));
      System.out.println();
    }
    System.out.println("[1] [2] [3] [4] [5] [6] [7]");
  }
}
