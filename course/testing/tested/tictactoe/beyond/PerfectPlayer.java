package tictactoe.beyond;

import static coach.tictactoe.RightBasics.game;

import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class PerfectPlayer implements Player {
  private final char sign;

  public PerfectPlayer(char mark) {
    sign = mark;
  }

  @Override
  public char mark() {
    return sign;
  }

  @Override
  public Position getPosition(Board board) {
    return Computer.choice(board, cells -> game().perfect(cells.grid(), sign));
  }
}
