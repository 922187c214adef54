package tictactoe.beyond;

import static coach.tictactoe.RightBasics.game;

import java.util.Random;
import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class RandomPlayer implements Player {
  private final char sign;
  private final Random dice;

  public RandomPlayer(char mark, Random random) {
    sign = mark;
    dice = random;
  }

  @Override
  public char mark() {
    return sign;
  }

  @Override
  public Position getPosition(Board board) {
    return Computer.choice(board, cells -> game().byChance(cells.grid(), dice));
  }
}
