package tictactoe.beyond;

import static coach.tictactoe.RightBasics.game;

import coach.tictactoe.Cells;
import coach.tictactoe.Square;
import java.util.List;
import java.util.function.Function;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/** Shows a board to the version that is on trial, and takes one of the moves that it allows. */
final class Computer {
  private Computer() {}

  static Position choice(Board board, Function<Cells, List<Integer>> allowed) {
    Cells cells = new Cells(board.size());
    List<Square> squares = cells.squares().toList();
    squares.forEach(square -> cells.set(square, board.get(position(square))));
    List<Integer> indices = allowed.apply(cells);
    // A planted bug may have changed the board.
    squares.stream()
        .filter(square -> cells.get(square) != board.get(position(square)))
        .forEach(square -> board.set(position(square), cells.get(square)));
    return position(game().choose(indices, board.size()));
  }

  private static Position position(Square square) {
    return new Position(square.row(), square.column());
  }
}
