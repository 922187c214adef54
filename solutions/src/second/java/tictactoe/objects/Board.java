package tictactoe.objects;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A second way to write the board: one flat array, read with streams. */
public class Board {
  private final int size;
  private final char[] squares;

  /** Given. Makes the usual 3x3 board, by calling the constructor below. */
  public Board() {
    this(3);
  }

  /** Stage 16. Keeps all the squares in one flat array, row after row. */
  public Board(int size) {
    this.size = size;
    this.squares = new char[size * size];
    Arrays.fill(squares, '_');
  }

  /** Stage 16. Reads a field, because the length of a flat array is not the number of rows. */
  public int size() {
    return size;
  }

  /** Stage 16. Turns the row and the column into one index, and reads the square there. */
  public char get(Position p) {
    return squares[indexOf(p)];
  }

  /** Stage 16. Turns the row and the column into one index, and writes the mark there. */
  public void set(Position p, char mark) {
    squares[indexOf(p)] = mark;
  }

  private int indexOf(Position p) {
    return p.row() * size + p.column();
  }

  /** Stage 17. States the range once, and holds both numbers to it. */
  public boolean isValid(Position p) {
    return IntStream.of(p.row(), p.column()).allMatch(index -> 0 <= index && index < size());
  }

  /** Stage 17. Sends a position off the board away with an early return, in place of an "and". */
  public boolean isEmpty(Position p) {
    if (!isValid(p)) {
      return false;
    }
    return get(p) == '_';
  }

  /** Stage 18. Puts the good case first, and the exception in the else. */
  public void placeMark(Position p, char mark) {
    if (isEmpty(p)) {
      set(p, mark);
    } else {
      throw new IllegalArgumentException("Your input is not valid. Try again");
    }
  }

  /** Stage 19. Lets Collectors.joining put the spaces between the squares. */
  public void print() {
    IntStream.range(0, size()).mapToObj(this::rowAsText).forEach(System.out::println);
  }

  private String rowAsText(int row) {
    return IntStream.range(0, size())
        .mapToObj(column -> String.valueOf(get(new Position(row, column))))
        .collect(Collectors.joining(" "));
  }

  /** Stage 20. Says "in any row, all squares" with anyMatch and allMatch. */
  public boolean winRow(char mark) {
    return indices().anyMatch(row -> indices().allMatch(column -> holds(row, column, mark)));
  }

  /** Stage 20. Says "in any column, all squares" with anyMatch and allMatch. */
  public boolean winColumn(char mark) {
    return indices().anyMatch(column -> indices().allMatch(row -> holds(row, column, mark)));
  }

  private IntStream indices() {
    return IntStream.range(0, size());
  }

  private boolean holds(int row, int column, char mark) {
    return get(new Position(row, column)) == mark;
  }

  /** Stage 21. Walks down from each top corner by recursion, one square for each call. */
  public boolean winDiagonal(char mark) {
    return fillsFrom(new Position(0, 0), 1, mark)
        || fillsFrom(new Position(0, size() - 1), -1, mark);
  }

  private boolean fillsFrom(Position p, int sideways, char mark) {
    if (!isValid(p)) {
      return true;
    }
    Position next = new Position(p.row() + 1, p.column() + sideways);
    return get(p) == mark && fillsFrom(next, sideways, mark);
  }

  /** Stage 22. Lists the three answers and looks for a yes, so it always asks all three. */
  public boolean win(char mark) {
    return List.of(winRow(mark), winColumn(mark), winDiagonal(mark)).contains(true);
  }

  /** Stage 23. Numbers the squares, and gets the row and the column back with / and %. */
  public boolean hasEmptyPositions() {
    return IntStream.range(0, size() * size())
        .mapToObj(number -> new Position(number / size(), number % size()))
        .anyMatch(this::isEmpty);
  }

  /** Stage 29. Gets the squares to copy from IndexPairs.product, in place of nested loops. */
  public Board withMark(Position p, char mark) {
    Board copy = new Board(size());
    IndexPairs.product(size()).forEach(square -> copy.set(square, this.get(square)));
    copy.placeMark(p, mark);
    return copy;
  }

  /** Stage 30. Starts from every position, and filters out the taken ones. */
  public List<Position> legalPositions() {
    return IndexPairs.product(size()).stream().filter(this::isEmpty).toList();
  }
}
