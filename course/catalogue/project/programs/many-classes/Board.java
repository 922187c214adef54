package tictactoe.project;

import java.util.Arrays;

class Board {
  static final int ROWS = 6;
  static final int COLUMNS = 7;
  private final Mark[][] squares = new Mark[ROWS][COLUMNS];

  Board() {
    for (Mark[] row : squares) {
      Arrays.fill(row, Mark.EMPTY);
    }
  }

  Mark at(int row, int column) {
    return squares[row][column];
  }

  int drop(int column, Mark mark) throws BadEntryException {
    if (column < 0 || column >= COLUMNS) {
      throw new BadEntryException("there is no such column");
    }
    for (int row = ROWS - 1; row >= 0; row--) {
      if (squares[row][column] == Mark.EMPTY) {
        squares[row][column] = mark;
        return row;
      }
    }
    throw new BadEntryException("that column is full");
  }

  void lift(int column) {
    int row = 0;
    while (squares[row][column] == Mark.EMPTY) {
      row++;
    }
    squares[row][column] = Mark.EMPTY;
  }

  boolean isFull() {
    return !Arrays.asList(squares[0]).contains(Mark.EMPTY);
  }

  boolean hasLineThrough(int row, int column) {
    return length(row, column, 0, 1) >= 4
        || length(row, column, 1, 0) >= 4
        || length(row, column, 1, 1) >= 4
        || length(row, column, 1, -1) >= 4;
  }

  private int length(int row, int column, int down, int right) {
    return 1 + count(row, column, down, right) + count(row, column, -down, -right);
  }

  private int count(int row, int column, int down, int right) {
    int found = 0;
    int r = row + down;
    int c = column + right;
    while (r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && squares[r][c] == squares[row][column]) {
      found++;
      r += down;
      c += right;
    }
    return found;
  }
}
