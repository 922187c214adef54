package tictactoe.beyond;

import java.util.Optional;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A second way to write the careful player: a chain of Optionals, the best idea first. */
public class CarefulPlayer implements Player {
  private final char mark;
  private final char opponent;

  /** Stage 33. Works out the opponent's mark once, and not at every move. */
  public CarefulPlayer(char mark) {
    this.mark = mark;
    this.opponent = mark == 'X' ? 'O' : 'X';
  }

  /** Stage 33. Is the same as the reference: there is only one plain way to give a field back. */
  @Override
  public char mark() {
    return mark;
  }

  /** Stage 33. Asks one question twice, because a block is the opponent's winning square. */
  @Override
  public Position getPosition(Board board) {
    return winningSquare(board, mark)
        .or(() -> winningSquare(board, opponent))
        .orElseGet(() -> board.legalPositions().get(0));
  }

  private static Optional<Position> winningSquare(Board board, char mover) {
    return board.legalPositions().stream()
        .filter(p -> board.withMark(p, mover).win(mover))
        .findFirst();
  }
}
