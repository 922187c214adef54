package coach.tictactoe.project;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A board of the project's game, in play. */
final class Rack {
  static final char EMPTY = '.';

  private final Rules rules;
  private final char[] cells;
  private final List<Integer> moves = new ArrayList<>();

  Rack(Rules rules) {
    this.rules = rules;
    cells = new char[rules.squares()];
    Arrays.fill(cells, EMPTY);
  }

  /** The squares that were taken, in order. */
  List<Integer> moves() {
    return moves;
  }

  char at(int square) {
    return cells[square];
  }

  char toMove() {
    return rules.marks().charAt(moves.size() % 2);
  }

  boolean isFull() {
    return moves.size() == cells.length;
  }

  boolean canTake(int square) {
    int below = square + rules.columns();
    return cells[square] == EMPTY
        && (!rules.hasGravity() || below >= cells.length || cells[below] != EMPTY);
  }

  void take(int square) {
    cells[square] = toMove();
    moves.add(square);
  }

  void undo() {
    cells[moves.remove(moves.size() - 1)] = EMPTY;
  }

  /** The square that an entry takes; or -1, if it is no move. */
  int squareOf(String entry) {
    String[] parts = entry.split(" ", -1);
    int[] numbers =
        Stream.of(parts).filter(part -> !part.isEmpty()).mapToInt(Rack::number).toArray();
    if (numbers.length != (rules.hasGravity() ? 1 : 2)) {
      return -1;
    }
    int column = numbers[numbers.length - 1] - 1;
    for (int row = 0; row < rules.rows(); row++) {
      if (rules.has(row, column)
          && (rules.hasGravity() || row == numbers[0] - 1)
          && canTake(row * rules.columns() + column)) {
        return row * rules.columns() + column;
      }
    }
    return -1;
  }

  private static int number(String text) {
    return text.length() <= 2 && text.chars().allMatch(Character::isDigit)
        ? Integer.parseInt(text)
        : 0;
  }

  /** How many of this mark would be in a row, this way, with one on this square. */
  int run(int square, char mark, Direction direction) {
    return 1 + beyond(square, mark, direction, 1) + beyond(square, mark, direction, -1);
  }

  int beyond(int square, char mark, Direction direction, int sign) {
    int count = 0;
    int row = square / rules.columns() + sign * direction.down;
    int column = square % rules.columns() + sign * direction.across;
    for (;
        rules.has(row, column) && cells[row * rules.columns() + column] == mark;
        row += sign * direction.down, column += sign * direction.across) {
      count++;
    }
    return count;
  }

  /** Whether the player to move would have so many in a row there, in one of these directions. */
  boolean wouldRun(int square, int count, List<Direction> directions) {
    for (Direction direction : directions) {
      if (run(square, toMove(), direction) >= count) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the player to move would have a line's worth of marks there in one of these directions,
   * with gaps, or across an edge. A careless search takes those for a line.
   */
  boolean wouldCrowd(int square, List<Direction> directions) {
    int row = square / rules.columns();
    int column = square % rules.columns();
    for (Direction it : directions) {
      int along = 1;
      int wrapped = 1;
      int step = it.down * rules.columns() + it.across;
      for (int sign : List.of(-1, 1)) {
        for (int i = sign; rules.has(row + i * it.down, column + i * it.across); i += sign) {
          along += holds(square + i * step) ? 1 : 0;
        }
        for (int i = sign; holds(square + i * step); i += sign) {
          wrapped++;
        }
      }
      if (Math.max(along, wrapped) >= rules.length()) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(int square) {
    return square >= 0 && square < cells.length && cells[square] == toMove();
  }

  /** The directions of the lines that the last move has made. */
  List<Direction> lines() {
    int last = moves.isEmpty() ? -1 : moves.get(moves.size() - 1);
    return last < 0
        ? List.of()
        : Direction.ALL.stream()
            .filter(it -> run(last, cells[last], it) >= rules.length())
            .toList();
  }

  /** "X wins", "draw", or "" while the game goes on. */
  String verdict() {
    return lines().isEmpty()
        ? isFull() ? "draw" : ""
        : rules.marks().charAt((moves.size() + (rules.lineWins() ? 1 : 0)) % 2) + " wins";
  }

  /** All its squares, row by row. */
  @Override
  public String toString() {
    return new String(cells);
  }
}
