package tictactoe.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A square board of any size. Rows and columns count from 0. A square holds a mark, which can be
 * any char but '_'. An empty square holds '_'.
 */
public class Board {
  // > // Stage 16: declare your field here, to hold the squares.
  private final char[][] grid;

  /** Given. Makes the usual 3x3 board, by calling the constructor below. */
  public Board() {
    this(3);
  }

  /**
   * Stage 16. Makes a board with this many rows and this many columns. Every square holds '_'.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public Board(int size) {
    grid = new char[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        grid[row][column] = '_';
      }
    }
  }

  /**
   * Stage 16. Gives the number of rows, which is also the number of columns.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public int size() {
    return grid.length;
  }

  /**
   * Stage 16. Gives what the square at this position holds: a mark, or '_'.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public char get(Position p) {
    return grid[p.row()][p.column()];
  }

  /**
   * Stage 16. Puts the mark on the square at this position, whatever was there before.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public void set(Position p, char mark) {
    grid[p.row()][p.column()] = mark;
  }

  /**
   * Stage 17. Tells whether this position is on the board. It never throws.
   *
   * <p>Lesson: features/objects/17-valid-and-empty.feature
   */
  public boolean isValid(Position p) {
    return p.row() >= 0 && p.row() < size() && p.column() >= 0 && p.column() < size();
  }

  /**
   * Stage 17. Tells whether this position is on the board and holds '_'. It never throws.
   *
   * <p>Lesson: features/objects/17-valid-and-empty.feature
   */
  public boolean isEmpty(Position p) {
    return isValid(p) && get(p) == '_';
  }

  /**
   * Stage 18. Puts the mark on a valid, empty square. For any other position, changes nothing and
   * throws an IllegalArgumentException with the message "Your input is not valid. Try again".
   *
   * <p>Lesson: features/objects/18-place-mark.feature
   */
  public void placeMark(Position p, char mark) {
    if (!isEmpty(p)) {
      throw new IllegalArgumentException("Your input is not valid. Try again");
    }
    set(p, mark);
  }

  /**
   * Stage 19. Prints one line for each row, with one space between the squares, like "X _ O".
   *
   * <p>Lesson: features/objects/19-print.feature
   */
  public void print() {
    for (int row = 0; row < size(); row++) {
      String line = "";
      for (int column = 0; column < size(); column++) {
        if (column > 0) {
          line += " ";
        }
        line += get(new Position(row, column));
      }
      System.out.println(line);
    }
  }

  /**
   * Stage 20. Tells whether this mark fills some row.
   *
   * <p>Lesson: features/objects/20-win-row-column.feature
   */
  public boolean winRow(char mark) {
    for (int row = 0; row < size(); row++) {
      if (fillsRow(mark, row)) {
        return true;
      }
    }
    return false;
  }

  private boolean fillsRow(char mark, int row) {
    for (int column = 0; column < size(); column++) {
      if (get(new Position(row, column)) != mark) {
        return false;
      }
    }
    return true;
  }

  /**
   * Stage 20. Tells whether this mark fills some column.
   *
   * <p>Lesson: features/objects/20-win-row-column.feature
   */
  public boolean winColumn(char mark) {
    for (int column = 0; column < size(); column++) {
      if (fillsColumn(mark, column)) {
        return true;
      }
    }
    return false;
  }

  private boolean fillsColumn(char mark, int column) {
    for (int row = 0; row < size(); row++) {
      if (get(new Position(row, column)) != mark) {
        return false;
      }
    }
    return true;
  }

  /**
   * Stage 21. Tells whether this mark fills either of the two corner-to-corner diagonals.
   *
   * <p>Lesson: features/objects/21-win-diagonal.feature
   */
  public boolean winDiagonal(char mark) {
    boolean fromTopLeft = true;
    boolean fromTopRight = true;
    for (int row = 0; row < size(); row++) {
      if (get(new Position(row, row)) != mark) {
        fromTopLeft = false;
      }
      if (get(new Position(row, size() - 1 - row)) != mark) {
        fromTopRight = false;
      }
    }
    return fromTopLeft || fromTopRight;
  }

  /**
   * Stage 22. Tells whether this mark has won: it fills a row, a column or a diagonal.
   *
   * <p>Lesson: features/objects/22-win.feature
   */
  public boolean win(char mark) {
    return winRow(mark) || winColumn(mark) || winDiagonal(mark);
  }

  /**
   * Stage 23. Tells whether at least one square is empty. After this stage, go on to
   * HumanPlayer.java.
   *
   * <p>Lesson: features/objects/23-empty-positions.feature
   */
  public boolean hasEmptyPositions() {
    for (int row = 0; row < size(); row++) {
      for (int column = 0; column < size(); column++) {
        if (isEmpty(new Position(row, column))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Stage 29. Gives a new board: a copy of this one, with the mark placed by the rules of
   * placeMark. This board stays as it was.
   *
   * <p>Lesson: features/objects/29-with-mark.feature
   */
  public Board withMark(Position p, char mark) {
    Board copy = new Board(size());
    for (int row = 0; row < size(); row++) {
      for (int column = 0; column < size(); column++) {
        Position square = new Position(row, column);
        copy.set(square, this.get(square));
      }
    }
    copy.placeMark(p, mark);
    return copy;
  }

  /**
   * Stage 30. Lists the positions of the empty squares, row by row.
   *
   * <p>Lesson: features/beyond/30-legal-positions.feature
   */
  public List<Position> legalPositions() {
    List<Position> positions = new ArrayList<>();
    for (int row = 0; row < size(); row++) {
      for (int column = 0; column < size(); column++) {
        Position p = new Position(row, column);
        if (isEmpty(p)) {
          positions.add(p);
        }
      }
    }
    return positions;
  }
}
