package tictactoe.beyond;

import java.util.List;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A computer player that looks one move ahead, on a 3x3 board. */
public class CarefulPlayer implements Player {
  // > // Stage 33: declare your field here, for what this player must remember.
  private final char mark;

  /**
   * Stage 33. Makes a player who has this mark, 'X' or 'O'.
   *
   * <p>Lesson: features/beyond/33-careful-player.feature
   */
  public CarefulPlayer(char mark) {
    this.mark = mark;
  }

  /**
   * Stage 33. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/beyond/33-careful-player.feature
   */
  @Override
  public char mark() {
    return mark;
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
    char other = mark == 'X' ? 'O' : 'X';
    List<Position> choices = board.legalPositions();
    for (Position p : choices) {
      if (board.withMark(p, mark).win(mark)) {
        return p;
      }
    }
    for (Position p : choices) {
      if (board.withMark(p, other).win(other)) {
        return p;
      }
    }
    return choices.get(0);
  }
}
