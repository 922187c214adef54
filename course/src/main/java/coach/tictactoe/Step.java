package coach.tictactoe;

/** One typed line of a game, and the board that it should leave. */
public record Step(String typed, Kind kind, char mover, Grid after) {
  /** What a typed line can be. */
  public enum Kind {
    MOVE,
    TAKEN,
    OFF_THE_BOARD,
    TEXT,
    EMPTY
  }

  boolean isBad() {
    return kind != Kind.MOVE;
  }
}
