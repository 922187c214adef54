package tictactoe.beyond;

import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Questions about every way in which a game could go on. The board is 3x3, and the marks are 'X'
 * and 'O'.
 */
public class GameTree {
  /**
   * Stage 34. Counts the ways in which the game can be played out from this board, when it is the
   * turn of toMove. A game that is over counts as 1. The board stays as it was.
   *
   * <p>Lesson: features/beyond/34-count-games.feature
   */
  public static long countGames(Board board, char toMove) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 35. Tells how the game ends for toMove if both sides play their best: 1 for a win, 0 for
   * a draw and -1 for a loss. It works on finished boards too. The board stays as it was.
   *
   * <p>Lesson: features/beyond/35-minimax.feature
   */
  public static int value(Board board, char toMove) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }
}
