package tictactoe.support;

import coach.check.Fault;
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
    Board board = new Board(grid.size());
    for (int i = 0; i < grid.cells().length(); i++) {
      if (!grid.isFree(i)) {
        board.set(new Position(i / grid.size(), i % grid.size()), grid.at(i));
      }
    }
    return board;
  }

  public static Grid grid(Board board) {
    if (board == null) {
      throw Fault.of(new Phrase("a board"), null);
    }
    int size = board.size();
    StringBuilder cells = new StringBuilder();
    for (int i = 0; i < size * size; i++) {
      cells.append(board.get(new Position(i / size, i % size)));
    }
    return new Grid(size, cells.toString());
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
