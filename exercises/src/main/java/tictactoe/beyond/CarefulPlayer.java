package tictactoe.beyond;

import java.util.List;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A computer player that looks one move ahead, on a 3x3 board. */
public class CarefulPlayer implements Player {
  // Stage 33: declare your field here, for what this player must remember.

  /**
   * Stage 33. Makes a player who has this mark, 'X' or 'O'.
   *
   * <p>Lesson: features/beyond/33-careful-player.feature
   */
  public CarefulPlayer(char mark) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 33. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/beyond/33-careful-player.feature
   */
  @Override
  public char mark() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 33. Picks a position that wins at once. If there is none, picks one that blocks a line
   * that the other player could finish next. If there is none, picks any legal position. The board
   * stays as it was.
   *
   * <p>Lesson: features/beyond/33-careful-player.feature
   */
  @Override
  public Position getPosition(Board board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }
}
