package tictactoe.objects;

import static coach.tictactoe.RightBasics.game;

import coach.tictactoe.Square;
import java.util.Scanner;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class HumanPlayer implements Player {
  private final char sign;
  private final Scanner entries;

  public HumanPlayer(char mark, Scanner in) {
    sign = mark;
    entries = in;
  }

  @Override
  public char mark() {
    return sign;
  }

  @Override
  public Position getPosition(Board board) {
    Square typed = game().typed(entries);
    return new Position(typed.row(), typed.column());
  }
}
