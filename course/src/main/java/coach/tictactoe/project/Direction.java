package coach.tictactoe.project;

import java.util.List;

/** The ways in which a line can run. */
enum Direction {
  ACROSS(0, 1, "the line goes across"),
  DOWN(1, 0, "the line goes straight down"),
  FALLING(1, 1, "the line goes down to the right"),
  RISING(1, -1, "the line goes down to the left");

  static final List<Direction> STRAIGHT = List.of(ACROSS, DOWN);
  static final List<Direction> DIAGONAL = List.of(FALLING, RISING);
  static final List<Direction> ALL = List.of(values());

  final int down;
  final int across;
  final String fact;

  Direction(int down, int across, String fact) {
    this.down = down;
    this.across = across;
    this.fact = fact;
  }
}
