package tictactoe.objects;

/** Given. Anyone who can take part in a game: a person at the keyboard, or a computer. */
public interface Player {
  /** Gives the mark that this player puts on the board, such as 'X'. */
  char mark();

  /** Chooses where to move next. It leaves the board as it was: the game places the mark. */
  Position getPosition(Board board);
}
