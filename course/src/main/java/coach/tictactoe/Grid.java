package coach.tictactoe;

import static java.util.stream.Collectors.joining;

import coach.check.Explainable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A board as the checks know it, apart from any learner's way to store one. It never changes, and
 * the same ones are tried on every learner's code, so it keeps what it has once worked out.
 */
public final class Grid implements Explainable {
  public static final char FREE = '_';
  public static final char NULL = '\0';

  private final int size;
  private final char[] cells;
  private @Nullable List<Line> wins;
  private @Nullable List<String> lines;
  private @Nullable List<String> plainLines;
  private String @Nullable [] squares;

  /** Takes the squares row by row: a mark, {@link #FREE} or {@link #NULL}. */
  public Grid(int size, String cells) {
    this(size, cells.toCharArray());
  }

  /** The same, from an array that nothing will change again. */
  public Grid(int size, char[] cells) {
    this.size = size;
    this.cells = cells;
  }

  public int size() {
    return size;
  }

  public String cells() {
    return new String(cells);
  }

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
    return new Grid(3, cells);
  }

  /**
   * A new board of the basics track. No two of its strings are one object, as if they had been
   * typed.
   */
  public String[] squares() {
    String[] board = new String[cells.length];
    System.arraycopy(sharedSquares(), 0, board, 0, board.length);
    return board;
  }

  @SuppressWarnings("NullAway") // Stage 4 meets null squares.
  private String[] sharedSquares() {
    if (squares == null) {
      squares =
          indices()
              .mapToObj(
                  i ->
                      at(i) == NULL
                          ? null
                          : new String(at(i) == FREE ? " " : String.valueOf(at(i)).intern()))
              .toArray(String[]::new);
    }
    return squares;
  }

  /** Whether a board of the basics track holds these marks. */
  public boolean isHeldBy(String[] board) {
    return Arrays.equals(board, sharedSquares());
  }

  public char at(int index) {
    return cells[index];
  }

  public boolean isFree(int index) {
    char cell = at(index);
    return cell == FREE || cell == NULL;
  }

  public IntStream indices() {
    return IntStream.range(0, cells.length);
  }

  public List<Integer> free() {
    return indices().filter(this::isFree).boxed().toList();
  }

  public Grid with(int index, char mark) {
    char[] copy = Arrays.copyOf(cells, cells.length);
    copy[index] = mark;
    return new Grid(size, copy);
  }

  public int turns() {
    int turns = 0;
    for (int i = 0; i < cells.length; i++) {
      turns += isFree(i) ? 0 : 1;
    }
    return turns;
  }

  public char toMove() {
    return turns() % 2 == 0 ? 'X' : 'O';
  }

  /** The lines that one mark fills. */
  public List<Line> wins() {
    if (wins == null) {
      wins = Line.all(size).stream().filter(line -> line.owner(this) != FREE).toList();
    }
    return wins;
  }

  public Optional<String> winner() {
    return isWon() ? Optional.of(String.valueOf(wins().get(0).owner(this))) : Optional.empty();
  }

  public boolean isWon() {
    return !wins().isEmpty();
  }

  public boolean isFull() {
    return turns() == cells.length;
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
    if (lines == null) {
      lines = Drawing.lines(this);
    }
    return lines;
  }

  /** What {@code Board.print} prints. */
  public List<String> plainLines() {
    if (plainLines == null) {
      plainLines = Drawing.plainLines(this);
    }
    return plainLines;
  }

  @Override
  public @Nullable String difference(Object given) {
    return Differences.between(this, (Grid) given);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && Arrays.equals(cells, grid.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return Drawing.picture(this);
  }
}
