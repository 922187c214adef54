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
    if (board.win('X') || board.win('O') || !board.hasEmptyPositions()) {
      return 1;
    }
    char other = toMove == 'X' ? 'O' : 'X';
    long games = 0;
    for (Position p : board.legalPositions()) {
      games += countGames(board.withMark(p, toMove), other);
    }
    return games;
  }

  /**
   * Stage 35. Tells how the game ends for toMove if both sides play their best: 1 for a win, 0 for
   * a draw and -1 for a loss. It works on finished boards too. The board stays as it was.
   *
   * <p>Lesson: features/beyond/35-minimax.feature
   */
  public static int value(Board board, char toMove) {
    char other = toMove == 'X' ? 'O' : 'X';
    if (board.win(other)) {
      return -1;
    }
    if (board.win(toMove)) {
      return 1;
    }
    if (!board.hasEmptyPositions()) {
      return 0;
    }
    int best = -1;
    for (Position p : board.legalPositions()) {
      // What is good for the other player is just as bad for this one.
      int score = -value(board.withMark(p, toMove), other);
      best = Math.max(best, score);
    }
    return best;
  }
}
