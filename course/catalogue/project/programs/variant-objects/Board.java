package tictactoe.project;

import java.util.HashMap;
import java.util.Map;

class Board {
  private final Map<Square, Player> taken = new HashMap<>();

  Board with(Square square, Player player) {
    Board copy = new Board();
    copy.taken.putAll(taken);
    copy.taken.put(square, player);
    return copy;
  }

  boolean isFree(Square square) {
    return !taken.containsKey(square);
  }

  boolean isFull() {
    return taken.size() == 5 * 4;
  }

  boolean lineAt(Square square) {
    for (int[] d : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      if (1 + run(square, d[0], d[1]) + run(square, -d[0], -d[1]) >= 3) {
        return true;
      }
    }
    return false;
  }

  private int run(Square from, int dr, int dc) {
    Square next = new Square(from.row() + dr, from.column() + dc);
    return taken.get(next) == taken.get(from) ? 1 + run(next, dr, dc) : 0;
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder("\n  | 1 | 2 | 3 | 4 |\n");
    for (int row = 1; row <= 5; row++) {
      out.append("--|---|---|---|---|\n").append(row).append(" |");
      for (int column = 1; column <= 4; column++) {
        Player player = taken.get(new Square(row, column));
        out.append(' ').append(player == null ? "." : player.name()).append(" |");
      }
      out.append('\n');
    }
    return out.toString();
  }
}
