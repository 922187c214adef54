package tictactoe.beyond;

import static coach.tictactoe.RightBasics.game;

import tictactoe.objects.Board;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class CarefulPlayer implements Player {
  private final char sign;

  public CarefulPlayer(char mark) {
    sign = mark;
  }

  @Override
  public char mark() {
    return sign;
  }

  @Override
  public Position getPosition(Board board) {
    return game()
        .answer(
            "careful-player", () -> Computer.choice(board, cells -> game().careful(cells, sign)));
  }
}
