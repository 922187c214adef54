package tictactoe.support;

import coach.check.Mismatch;
import coach.check.Phrase;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Square;
import java.util.List;
import java.util.function.Function;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/** Carries boards between the tests and your Board, through its public methods alone. */
public final class Boards {
  private Boards() {}

  /** From rows such as "X.O", where a dot is an empty square. */
  public static Board board(String... rows) {
    return board(Grid.of(rows));
  }

  public static Board board(Grid grid) {
    return fill(new Board(grid.size()), grid);
  }

  static Board fill(Board board, Grid grid) {
    int size = grid.size();
    for (int row = 0, index = 0; row < size; row++) {
      for (int column = 0; column < size; column++, index++) {
        char cell = grid.at(index);
        if (cell != Grid.FREE) {
          board.set(new Position(row, column), cell);
        }
      }
    }
    return board;
  }

  /** What a board holds, from rows such as "X.O". */
  public static Grid grid(String... rows) {
    return Grid.of(rows);
  }

  /** What your board holds. */
  public static Grid grid(Board board) {
    if (board == null) {
      throw Mismatch.of(new Phrase("a board"), null);
    }
    int size = board.size();
    if (size < 0 || size > 99) {
      throw Mismatch.of(new Phrase("the number of rows, from size()"), size);
    }
    char[] cells = new char[size * size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        cells[row * size + column] = board.get(new Position(row, column));
      }
    }
    return new Grid(size, cells);
  }

  /** Asks a question about the case's board, which must leave the board as it was. */
  public static <T> T ask(Case it, Function<Board, T> question) {
    Board board = board(it.grid());
    T answer = question.apply(board);
    it.mustBeUnchanged(grid(board));
    return answer;
  }

  public static Position position(Case it) {
    return new Position(it.square().row(), it.square().column());
  }

  public static Square square(Position p) {
    return p == null ? null : new Square(p.row(), p.column());
  }

  public static List<Square> squares(List<Position> positions) {
    return positions == null ? null : positions.stream().map(Boards::square).toList();
  }
}
