package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Explainable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board as the checks know it, apart from any learner's way to store one.
 *
 * @param cells the squares row by row: a mark, {@link #FREE} or {@link #NULL}
 */
public record Grid(int size, String cells) implements Explainable {
  public static final char FREE = '_';
  public static final char NULL = '\0';

  public static Grid empty(int size) {
    return new Grid(size, String.valueOf(FREE).repeat(size * size));
  }

  /** From rows such as "X.O", where a dot is a free square and a tilde is a null one. */
  public static Grid of(String... rows) {
    return new Grid(rows.length, String.join("", rows).replace('.', FREE).replace('~', NULL));
  }

  /** From a Gherkin table. */
  public static Grid of(List<List<String>> table) {
    Stream<String> cells = table.stream().flatMap(List::stream);
    return new Grid(
        table.size(),
        cells
            .map(
                cell ->
                    cell == null || cell.isBlank() ? "" + FREE : cell.replace("null", "" + NULL))
            .collect(joining()));
  }

  /** From a board of the basics track. A square that holds something odd is read as '?'. */
  public static Grid read(String[] board) {
    char[] cells = new char[board.length];
    for (int i = 0; i < cells.length; i++) {
      String square = board[i];
      char cell = square == null ? NULL : square.length() == 1 ? square.charAt(0) : '?';
      cells[i] = cell == ' ' ? FREE : cell == FREE ? '?' : cell;
    }
    return new Grid(3, new String(cells));
  }

  /** A board of the basics track. Its strings are new ones, as if they had been typed. */
  @SuppressWarnings("NullAway") // Stage 4 meets null squares.
  public String[] squares() {
    String[] squares = new String[cells.length()];
    for (int i = 0; i < squares.length; i++) {
      char cell = at(i);
      squares[i] =
          cell == NULL
              ? null
              : new String(
                  cell == FREE
                      ? " "
                      : cell == 'X' ? "X" : cell == 'O' ? "O" : String.valueOf(cell));
    }
    return squares;
  }

  public char at(int index) {
    return cells.charAt(index);
  }

  public boolean isFree(int index) {
    char cell = at(index);
    return cell == FREE || cell == NULL;
  }

  public IntStream indices() {
    return IntStream.range(0, cells.length());
  }

  public List<Integer> free() {
    return indices().filter(this::isFree).boxed().toList();
  }

  public Grid with(int index, char mark) {
    char[] copy = cells.toCharArray();
    copy[index] = mark;
    return new Grid(size, new String(copy));
  }

  public int turns() {
    int turns = 0;
    for (int i = 0; i < cells.length(); i++) {
      turns += isFree(i) ? 0 : 1;
    }
    return turns;
  }

  public char toMove() {
    return turns() % 2 == 0 ? 'X' : 'O';
  }

  /** The lines that one mark fills. */
  public List<Line> wins() {
    List<Line> wins = new ArrayList<>();
    for (Line line : Line.all(size)) {
      if (line.owner(this) != FREE) {
        wins.add(line);
      }
    }
    return wins;
  }

  public Optional<String> winner() {
    return wins().stream().findFirst().map(line -> String.valueOf(line.owner(this)));
  }

  public boolean isWon() {
    return !wins().isEmpty();
  }

  public boolean isFull() {
    return turns() == cells.length();
  }

  public boolean isDraw() {
    return isFull() && !isWon();
  }

  public boolean isOver() {
    return isFull() || isWon();
  }

  /** The steps, beyond the usual, that searching the games from here may take. */
  public long searchSteps() {
    return Search.from(this).stepsAllowed();
  }

  /** What {@code displayBoard} prints, without the spaces at the ends of lines. */
  public List<String> lines() {
    return Drawing.lines(this);
  }

  /** What {@code Board.print} prints. */
  public List<String> plainLines() {
    return Drawing.plainLines(this);
  }

  @Override
  public @Nullable String difference(Object given) {
    return Differences.between(this, (Grid) given);
  }

  /** Written out, because it is called millions of times, and a record's own is slow to warm up. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && cells.equals(grid.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return Drawing.picture(this);
  }
}
