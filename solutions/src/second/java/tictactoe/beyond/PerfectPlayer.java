package tictactoe.beyond;

import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/**
 * A second way to write the perfect player: know the value first, then find a move that keeps it.
 */
public class PerfectPlayer implements Player {
  private final char mark;
  private final char opponent;

  /** Stage 36. Works out the opponent's mark once, and not at every move. */
  public PerfectPlayer(char mark) {
    this.mark = mark;
    this.opponent = mark == 'X' ? 'O' : 'X';
  }

  /** Stage 36. Is the same as the reference: there is only one plain way to give a field back. */
  @Override
  public char mark() {
    return mark;
  }

  /** Stage 36. Asks what the board is worth, and stops at the first move that is worth as much. */
  @Override
  public Position getPosition(Board board) {
    int worth = GameTree.value(board, mark);
    return board.legalPositions().stream()
        .filter(p -> -GameTree.value(board.withMark(p, mark), opponent) == worth)
        .findFirst()
        .orElseThrow();
  }
}
