package coach.tictactoe;

/** What the game's members must print, or throw. */
public final class Says {
  public static final String NOT_A_MOVE = "Your input is not valid. Try again";
  public static final String NOT_A_POSITION = "Not valid position. Try again";

  private Says() {}
}
