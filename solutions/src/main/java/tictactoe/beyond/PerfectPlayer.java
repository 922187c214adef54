package tictactoe.beyond;

import java.util.List;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A computer player that cannot be beaten, on a 3x3 board. */
public class PerfectPlayer implements Player {
  // > // Stage 36: declare your field here, for what this player must remember.
  private final char mark;

  /**
   * Stage 36. Makes a player who has this mark, 'X' or 'O'.
   *
   * <p>Lesson: features/beyond/36-perfect-player.feature
   */
  public PerfectPlayer(char mark) {
    this.mark = mark;
  }

  /**
   * Stage 36. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/beyond/36-perfect-player.feature
   */
  @Override
  public char mark() {
    return mark;
  }

  /**
   * Stage 36. Picks any position that keeps the value of the board: it wins if a win can be forced,
   * and otherwise draws if a draw can. The board stays as it was.
   *
   * <p>Lesson: features/beyond/36-perfect-player.feature
   */
  @Override
  public Position getPosition(Board board) {
    char other = mark == 'X' ? 'O' : 'X';
    List<Position> choices = board.legalPositions();
    Position best = choices.get(0);
    int bestScore = -1;
    for (Position p : choices) {
      int score = -GameTree.value(board.withMark(p, mark), other);
      if (score > bestScore) {
        best = p;
        bestScore = score;
      }
    }
    return best;
  }
}
