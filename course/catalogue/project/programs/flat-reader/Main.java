package tictactoe.project;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Main {
  static final int W = 7;
  static final int H = 6;

  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    String[] flat = new String[W * H];
    Arrays.fill(flat, ".");
    List<String[]> history = new ArrayList<>();
    print(flat);
    while (true) {
      String mark = history.size() % 2 == 0 ? "X" : "O";
      System.out.printf("Move %d. %s, your column... ", history.size() + 1, mark);
      String line = reader.readLine();
      if (line == null) {
        return;
      }
      if (line.trim().equalsIgnoreCase("undo") && !history.isEmpty()) {
        flat = history.remove(history.size() - 1);
        print(flat);
        continue;
      }
      int square = landing(flat, numberIn(line));
      if (square == -1) {
        System.out.printf("'%s' is invalid, try again%n", line);
        continue;
      }
      history.add(flat.clone());
      flat[square] = mark;
      print(flat);
      if (hasWon(flat, mark)) {
        System.out.printf("%s wins after %d moves%n", mark, history.size());
        return;
      }
      if (history.size() == flat.length) {
        System.out.printf("Nobody wins, it is a draw%n");
        return;
      }
    }
  }

  static int numberIn(String line) {
    try {
      return Integer.parseInt(line.trim());
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  static int landing(String[] flat, int column) {
    if (column < 1 || column > W) {
      return -1;
    }
    for (int i = (H - 1) * W + column - 1; i >= 0; i -= W) {
      if (flat[i].equals(".")) {
        return i;
      }
    }
    return -1;
  }

  static boolean hasWon(String[] flat, String mark) {
    for (int i = 0; i < flat.length; i++) {
      boolean roomRight = i % W <= W - 4;
      boolean roomLeft = i % W >= 3;
      if (roomRight && four(flat, mark, i, 1)) return true;
      if (four(flat, mark, i, W)) return true;
      if (roomRight && four(flat, mark, i, W + 1)) return true;
      if (roomLeft && four(flat, mark, i, W - 1)) return true;
    }
    return false;
  }

  static boolean four(String[] flat, String mark, int from, int step) {
    for (int n = 0; n < 4; n++) {
      int i = from + n * step;
      if (i >= flat.length || !flat[i].equals(mark)) {
        return false;
      }
    }
    return true;
  }

  static void print(String[] flat) {
    System.out.printf("%n   1  2  3  4  5  6  7%n");
    for (int row = 0; row < H; row++) {
      System.out.printf("%d", row + 1);
      for (int col = 0; col < W; col++) {
        System.out.printf("%3s", flat[row * W + col]);
      }
      System.out.printf("%n");
    }
  }
}
