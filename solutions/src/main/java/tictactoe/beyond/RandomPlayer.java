package tictactoe.beyond;

import java.util.List;
import java.util.Random;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A computer player that leaves every move to chance. */
public class RandomPlayer implements Player {
  // > // Stage 32: declare your fields here, for what this player must remember.
  private final char mark;
  private final Random random;

  /**
   * Stage 32. Makes a player who has this mark, and who takes every choice from this Random.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  public RandomPlayer(char mark, Random random) {
    this.mark = mark;
    this.random = random;
  }

  /**
   * Stage 32. Gives the mark that this player was made with.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  @Override
  public char mark() {
    return mark;
  }

  /**
   * Stage 32. Picks one of the legal positions at random. The board stays as it was.
   *
   * <p>Lesson: features/beyond/32-random-player.feature
   */
  @Override
  public Position getPosition(Board board) {
    List<Position> choices = board.legalPositions();
    return choices.get(random.nextInt(choices.size()));
  }
}
