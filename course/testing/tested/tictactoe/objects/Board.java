package tictactoe.objects;

import static coach.tictactoe.RightBasics.game;

import coach.tictactoe.Cells;
import coach.tictactoe.Line;
import coach.tictactoe.Square;
import java.util.ArrayList;
import java.util.List;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class Board {
  private final Cells cells;

  public Board() {
    this(3);
  }

  public Board(int size) {
    this(new Cells(size));
  }

  private Board(Cells cells) {
    this.cells = cells;
  }

  public int size() {
    return cells.size();
  }

  public char get(Position p) {
    return game().look(cells, square(p));
  }

  public void set(Position p, char mark) {
    cells.set(square(p), mark);
  }

  public boolean isValid(Position p) {
    return cells.has(square(p));
  }

  public boolean isEmpty(Position p) {
    return cells.isFree(square(p));
  }

  public void placeMark(Position p, char mark) {
    Square square = square(p);
    game().perform("place-mark", () -> game().placeMark(cells, square, mark));
  }

  public void print() {
    cells.grid().plainLines().forEach(System.out::println);
  }

  public boolean winRow(char mark) {
    return fills(Line.Kind.ROW, mark);
  }

  public boolean winColumn(char mark) {
    return fills(Line.Kind.COLUMN, mark);
  }

  public boolean winDiagonal(char mark) {
    return fills(Line.Kind.DIAGONAL, mark);
  }

  public boolean win(char mark) {
    return game().answer("win", () -> game().win(cells.grid(), mark));
  }

  public boolean hasEmptyPositions() {
    return !cells.grid().isFull();
  }

  public Board withMark(Position p, char mark) {
    Square square = square(p);
    Cells after = game().answer("with-mark", () -> game().withMark(cells, square, mark));
    return after == cells ? this : new Board(after);
  }

  public List<Position> legalPositions() {
    return new ArrayList<>(
        cells
            .squares()
            .filter(cells::isFree)
            .map(it -> new Position(it.row(), it.column()))
            .toList());
  }

  private boolean fills(Line.Kind kind, char mark) {
    return game().filled(cells.grid(), mark).stream().anyMatch(line -> line.kind() == kind);
  }

  private static Square square(Position p) {
    return new Square(p.row(), p.column());
  }
}
