package coach.tictactoe;

import coach.sandbox.Traps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The same for a Board and the players. */
public class RightGame extends RightBasics {
  /** A line that this mark can finish by taking the square of this index. */
  public record Threat(Line line, int gap, char mark) {}

  public final char look(Cells cells, Square square) {
    return !cells.has(square) && isOddIn("what get does off the board")
        ? Grid.FREE
        : cells.get(square);
  }

  public void placeMark(Cells cells, Square square, char mark) {
    place(cells, square, mark);
  }

  protected final void place(Cells cells, Square square, char mark) {
    if (!cells.isFree(square)) {
      throw new IllegalArgumentException(Says.NOT_A_MOVE);
    }
    cells.set(square, mark);
  }

  public boolean win(Grid grid, char mark) {
    return !filled(grid, mark).isEmpty();
  }

  public final List<Line> filled(Grid grid, char mark) {
    return grid.wins().stream().filter(line -> line.owner(grid) == mark).toList();
  }

  public Cells withMark(Cells cells, Square square, char mark) {
    Cells copy = copy(cells, square);
    place(copy, square, mark);
    return copy;
  }

  protected Cells copy(Cells cells, Square toBeMarked) {
    return cells.copy(row -> true);
  }

  /** The indices of the squares, any of which a careful player may choose. */
  public List<Integer> careful(Cells cells, char mark) {
    Grid grid = cells.grid();
    List<Threat> all = threats(grid);
    List<Threat> seen = noticed(all, mark);
    // A player who overlooks a threat must not meet it by luck, or a good test would miss that.
    List<Integer> quiet = new ArrayList<>(grid.free());
    quiet.removeAll(gaps(all, threat -> true));
    return Stream.of(gaps(seen, it -> it.mark() == mark), gaps(seen, it -> true), quiet)
        .filter(squares -> !squares.isEmpty())
        .findFirst()
        .orElseGet(grid::free);
  }

  protected List<Threat> noticed(List<Threat> threats, char mark) {
    return threats;
  }

  protected final List<Threat> threats(Grid grid) {
    List<Threat> threats = new ArrayList<>();
    for (Line line : Line.all(grid.size())) {
      for (int gap : line.squares()) {
        char mark = grid.at(line.squares().get(gap == line.squares().get(0) ? grid.size() - 1 : 0));
        if (grid.isFree(gap) && mark != Grid.FREE && line.owner(grid.with(gap, mark)) == mark) {
          threats.add(new Threat(line, gap, mark));
        }
      }
    }
    return threats;
  }

  private static List<Integer> gaps(List<Threat> threats, Predicate<Threat> which) {
    return threats.stream().filter(which).map(Threat::gap).distinct().toList();
  }

  /** The same for a perfect player, who may also have moved first as O. */
  public final List<Integer> perfect(Grid board, char mark) {
    if (board.size() != 3) {
      throw new IllegalArgumentException("A perfect player needs a 3x3 board");
    }
    String swapped = board.cells().replace('X', 'x').replace('O', 'X').replace('x', 'O');
    Grid grid = board.toMove() == mark ? board : new Grid(3, swapped);
    int value = Search.from(grid).value();
    return grid.free().stream()
        .filter(index -> -Search.from(grid.with(index, grid.toMove())).value() == value)
        .toList();
  }

  public final List<Integer> byChance(Grid grid, Random dice) {
    List<Integer> free = new ArrayList<>(grid.free());
    Collections.shuffle(free, dice);
    return free.stream().limit(1).toList();
  }

  public final Square choose(List<Integer> indices, int size) {
    if (indices.isEmpty()) {
      doubt("The game on this board is over, so a player has no move to choose.");
      throw new IllegalStateException("The game is over");
    }
    return Square.of(pick(indices, "which of several equally good squares a player takes"), size);
  }

  /** What a human player answers. */
  public final Square typed(Scanner in) {

    System.out.println(Dialect.OBJECTS.prompt);
    Matcher numbers = Pattern.compile("(-?\\d{1,9}) (-?\\d{1,9})").matcher(Traps.nextLine(in));
    if (!numbers.matches()) {
      throw new IllegalArgumentException(Says.NOT_A_POSITION);
    }
    return new Square(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
  }
}
