package tictactoe.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The squares, and the moves that filled them. Rows and columns count from 0 here. */
class Board {
  private static final char EMPTY = '.';

  private record Move(int row, int column) {}

  private final char[][] squares = new char[Main.ROWS][Main.COLUMNS];
  private final List<Move> moves = new ArrayList<>();

  Board() {
    for (char[] row : squares) {
      Arrays.fill(row, EMPTY);
    }
  }

  void print() {
    for (char[] row : squares) {
      for (char square : row) {
        System.out.print(" " + square);
      }
      System.out.println();
    }
  }

  char toMove() {
    return Main.MARKS.charAt(moves.size() % 2);
  }

  char lastMark() {
    return Main.MARKS.charAt(1 - moves.size() % 2);
  }

  boolean isFull() {
    return moves.size() == Main.ROWS * Main.COLUMNS;
  }

  /** Tells whether that square could be taken. */
  boolean put(int row, int column) {
    if (!holds(row, column, EMPTY)) {
      return false;
    }
    squares[row][column] = toMove();
    moves.add(new Move(row, column));
    return true;
  }

  /** Takes the lowest empty square of a column, if it has one. */
  boolean drop(int column) {
    for (int row = Main.ROWS - 1; row >= 0; row--) {
      if (put(row, column)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether there was a move to take back. */
  boolean undo() {
    if (moves.isEmpty()) {
      return false;
    }
    Move last = moves.remove(moves.size() - 1);
    squares[last.row()][last.column()] = EMPTY;
    return true;
  }

  /** Only the last move can have made one. */
  boolean hasLine() {
    return !moves.isEmpty() && (isLine(0, 1) || isLine(1, 0) || isLine(1, 1) || isLine(1, -1));
  }

  private boolean isLine(int down, int across) {
    return 1 + count(down, across) + count(-down, -across) >= Main.IN_A_ROW;
  }

  /** How many of the same mark follow the last move, in one direction. */
  private int count(int down, int across) {
    Move last = moves.get(moves.size() - 1);
    int steps = 1;
    while (holds(last.row() + steps * down, last.column() + steps * across, lastMark())) {
      steps++;
    }
    return steps - 1;
  }

  private boolean holds(int row, int column, char mark) {
    return row >= 0
        && row < Main.ROWS
        && column >= 0
        && column < Main.COLUMNS
        && squares[row][column] == mark;
  }
}
