package tictactoe.support;

import coach.sandbox.Sandbox;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import java.util.function.BiFunction;
import java.util.function.Function;
import tictactoe.objects.Board;

/**
 * Makes a call on each input's board. While your code has written to no object, the board is known
 * to be as it was, so it is not read back, and the next input with the same marks can have it too.
 */
final class OnABoard implements Function<Case, Object> {
  private final Sandbox sandbox = Sandbox.current();
  private final BiFunction<Board, Case, ?> call;
  private final boolean mayChange;
  private Grid marks;
  private Board board;
  private long writes;

  OnABoard(BiFunction<Board, Case, ?> call, boolean mayChange) {
    this.call = call;
    this.mayChange = mayChange;
  }

  @Override
  public Object apply(Case it) {
    if (writes != sandbox.writes() || !it.grid().equals(marks)) {
      marks = null;
      board = Boards.board(it.grid());
      marks = it.grid();
      writes = sandbox.writes();
    }
    Object answer = call.apply(board, it);
    if (!mayChange && writes != sandbox.writes()) {
      it.mustBeUnchanged(Boards.grid(board));
    }
    return answer;
  }
}
