package tictactoe.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
  static final Scanner IN = new Scanner(System.in);
  static char[][] board = new char[5][4];
  static List<int[]> history = new ArrayList<>();

  public static void main(String[] args) {
    for (char[] row : board) {
      Arrays.fill(row, '.');
    }
    System.out.println("Three in a row LOSES! A goes first, then B.");
    System.out.println("Type a row and a column, like: 2 3");
    print();
    while (true) {
      char me = history.size() % 2 == 0 ? 'A' : 'B';
      char other = me == 'A' ? 'B' : 'A';
      System.out.print(me + ": ");
      String line = IN.nextLine().trim();
      if (line.equals("undo") && !history.isEmpty()) {
        int[] last = history.remove(history.size() - 1);
        board[last[0]][last[1]] = '.';
        print();
        continue;
      }
      int[] move = parse(line);
      if (move == null || at(move[0], move[1]) != '.') {
        System.out.println("Invalid move, try again.");
        continue;
      }
      board[move[0]][move[1]] = me;
      history.add(move);
      print();
      if (hasThree(me)) {
        System.out.println(me + " made three in a row and loses, so " + other + " wins!");
        break;
      }
      if (history.size() == 20) {
        System.out.println("A draw!");
        break;
      }
    }
    System.exit(0);
  }

  static int[] parse(String line) {
    String[] words = line.split(" +");
    if (words.length != 2) {
      return null;
    }
    try {
      return new int[] {Integer.parseInt(words[0]) - 1, Integer.parseInt(words[1]) - 1};
    } catch (NumberFormatException e) {
      return null;
    }
  }

  static char at(int r, int c) {
    return r < 0 || r > 4 || c < 0 || c > 3 ? '#' : board[r][c];
  }

  static boolean hasThree(char p) {
    for (int r = 0; r < 5; r++) {
      for (int c = 0; c < 4; c++) {
        if (board[r][c] != p) continue;
        if (at(r, c - 1) == p && at(r, c + 1) == p) return true;
        if (at(r - 1, c) == p && at(r + 1, c) == p) return true;
        if (at(r - 1, c - 1) == p && at(r + 1, c + 1) == p) return true;
        if (at(r - 1, c + 1) == p && at(r + 1, c - 1) == p) return true;
      }
    }
    return false;
  }

  static void print() {
    for (int r = 0; r < 5; r++) {
      System.out.printf("%d %c %c %c %c%n", r + 1, board[r][0], board[r][1], board[r][2], board[r][3]);
    }
    System.out.println("  1 2 3 4");
  }
}
