package tictactoe.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A square board of any size. Rows and columns count from 0. A square holds a mark, which can be
 * any char but '_'. An empty square holds '_'.
 */
public class Board {
  // Stage 16: declare your field here, to hold the squares.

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
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 16. Gives the number of rows, which is also the number of columns.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public int size() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 16. Gives what the square at this position holds: a mark, or '_'.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public char get(Position p) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 16. Puts the mark on the square at this position, whatever was there before.
   *
   * <p>Lesson: features/objects/16-board-grid.feature
   */
  public void set(Position p, char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 17. Tells whether this position is on the board. It never throws.
   *
   * <p>Lesson: features/objects/17-valid-and-empty.feature
   */
  public boolean isValid(Position p) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 17. Tells whether this position is on the board and holds '_'. It never throws.
   *
   * <p>Lesson: features/objects/17-valid-and-empty.feature
   */
  public boolean isEmpty(Position p) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 18. Puts the mark on a valid, empty square. For any other position, changes nothing and
   * throws an IllegalArgumentException with the message "Your input is not valid. Try again".
   *
   * <p>Lesson: features/objects/18-place-mark.feature
   */
  public void placeMark(Position p, char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 19. Prints one line for each row, with one space between the squares, like "X _ O".
   *
   * <p>Lesson: features/objects/19-print.feature
   */
  public void print() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 20. Tells whether this mark fills some row.
   *
   * <p>Lesson: features/objects/20-win-row-column.feature
   */
  public boolean winRow(char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 20. Tells whether this mark fills some column.
   *
   * <p>Lesson: features/objects/20-win-row-column.feature
   */
  public boolean winColumn(char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 21. Tells whether this mark fills either of the two corner-to-corner diagonals.
   *
   * <p>Lesson: features/objects/21-win-diagonal.feature
   */
  public boolean winDiagonal(char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 22. Tells whether this mark has won: it fills a row, a column or a diagonal.
   *
   * <p>Lesson: features/objects/22-win.feature
   */
  public boolean win(char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 23. Tells whether at least one square is empty. After this stage, go on to
   * HumanPlayer.java.
   *
   * <p>Lesson: features/objects/23-empty-positions.feature
   */
  public boolean hasEmptyPositions() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 29. Gives a new board: a copy of this one, with the mark placed by the rules of
   * placeMark. This board stays as it was.
   *
   * <p>Lesson: features/objects/29-with-mark.feature
   */
  public Board withMark(Position p, char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 30. Lists the positions of the empty squares, row by row.
   *
   * <p>Lesson: features/beyond/30-legal-positions.feature
   */
  public List<Position> legalPositions() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }
}
