package tictactoe.project;

import java.util.ArrayList;
import java.util.List;

public class Grid {
  private final List<List<Character>> columns = new ArrayList<>();

  public Grid() {
    for (int i = 0; i < 7; i++) {
      columns.add(new ArrayList<>());
    }
  }

  // Height 0 is the bottom. Anything off the board counts as empty.
  char get(int x, int y) {
    if (x < 0 || x >= 7 || y < 0 || y >= columns.get(x).size()) {
      return '.';
    }
    return columns.get(x).get(y);
  }

  boolean hasRoom(int x) {
    return x >= 0 && x < 7 && columns.get(x).size() < 6;
  }

  void add(int x, char mark) {
    columns.get(x).add(mark);
  }

  char removeTop(int x) {
    return columns.get(x).remove(columns.get(x).size() - 1);
  }

  boolean full() {
    for (int x = 0; x < 7; x++) {
      if (hasRoom(x)) {
        return false;
      }
    }
    return true;
  }

  boolean topMakesLine(int x) {
    int y = columns.get(x).size() - 1;
    int[][] ways = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int[] way : ways) {
      String line = "";
      for (int i = -3; i <= 3; i++) {
        line += get(x + i * way[0], y + i * way[1]);
      }
      if (line.contains("XXXX") || line.contains("OOOO")) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    StringBuilder sb = new StringBuilder();
    for (int y = 5; y >= 0; y--) {
      sb.append('|');
      for (int x = 0; x < 7; x++) {
        sb.append(get(x, y)).append('|');
      }
      sb.append(' ').append(y + 1).append('\n');
    }
    return sb.append("===============\n|1|2|3|4|5|6|7|").toString();
  }
}
