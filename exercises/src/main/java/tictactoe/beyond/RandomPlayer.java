package tictactoe.beyond;

import java.util.List;
import java.util.Random;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A computer player that leaves every move to chance. */
public class RandomPlayer implements Player {
  // Stage 32: declare your fields here, for what this player must remember.

  /**
   * Stage 32. Makes a player who has this mark, and who takes every choice from this Random.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  public RandomPlayer(char mark, Random random) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 32. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  @Override
  public char mark() {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }

  /**
   * Stage 32. Picks one of the legal positions at random. The board stays as it was.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  @Override
  public Position getPosition(Board board) {
    throw new UnsupportedOperationException("TODO: replace this line with your code");
  }
}
