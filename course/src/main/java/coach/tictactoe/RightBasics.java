package coach.tictactoe;

import coach.course.Text;
import coach.sandbox.Traps;
import coach.testing.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;

/**
 * The basics track, done right on the model, for the testing track. A planted bug overrides one of
 * the methods that are not final. None of those calls another stage's, so a bug stays in its stage.
 */
public class RightBasics extends Version {
  private static final String LINES = "the order of the lines, and of a line's indices";
  private static final String WORDS = "what else is printed";

  public static RightGame game() {
    return (RightGame) current();
  }

  /** Reads a board that a test has made. */
  public final Grid read(String[] board) {
    if (board.length != 9) {
      doubt("A board has three rows of three squares, but this has " + board.length + " in all.");
      throw new IllegalArgumentException("A board has nine squares");
    }
    for (String square : board) {
      if (square != null && !(square.length() == 1 && "XO ".contains(square))) {
        doubt(
            "A square holds a capital X, a capital O or one space, but one of yours holds \""
                + Text.cut(square, 12)
                + "\".");
      }
    }
    return Grid.read(board);
  }

  public final void display(Grid grid) {
    grid.lines().forEach(line -> System.out.println(Text.pad(line, 11)));
  }

  public final void move(String[] board, int index, String mark) {
    board[index] = mark;
  }

  public final int inputToIndex(String input) {
    try {
      return Integer.parseInt(input.strip()) - 1;
    } catch (NumberFormatException notAnInt) {
      return -1;
    }
  }

  public boolean isValidMove(Grid grid, int index) {
    return isFree(grid, index);
  }

  private static boolean isFree(Grid grid, int index) {
    return index >= 0 && index < 9 && grid.isFree(index);
  }

  public final int[][] lines() {
    List<Line> lines = new ArrayList<>(Line.all(3));
    Collections.rotate(lines, isOddIn(LINES) ? 3 : 0);
    return lines.stream().map(this::indices).toArray(int[][]::new);
  }

  /** The lines, any of which {@code won} may give. */
  public List<Line> won(Grid grid) {
    return grid.wins();
  }

  public final Optional<int[]> oneOf(List<Line> lines) {
    return lines.isEmpty()
        ? Optional.empty()
        : Optional.of(indices(pick(lines, "which of two winning lines is given")));
  }

  private int[] indices(Line line) {
    List<Integer> squares = new ArrayList<>(line.squares());
    if (isOddIn(LINES)) {
      Collections.reverse(squares);
    }
    return squares.stream().mapToInt(Integer::intValue).toArray();
  }

  /** The marks, any of which {@code winner} may give. */
  public List<Character> winner(Grid grid) {
    return grid.wins().stream().map(line -> line.owner(grid)).distinct().toList();
  }

  public final Optional<String> anyOf(List<Character> marks) {
    return marks.isEmpty()
        ? Optional.empty()
        : Optional.of(
            text(pick(marks, "who wins where both marks fill a line, as no game gets that far")));
  }

  public final String text(char mark) {
    return isOddIn("which String object holds a mark, so compare what it holds")
        ? String.valueOf(mark)
        : String.valueOf(mark).intern();
  }

  public final void turn(String[] board, Scanner in) {
    Grid before = read(board);
    String prompt = Dialect.BASICS.prompt;
    System.out.print(prompt + (isOddIn(WORDS) ? " " : "\n"));
    int refused = 0;
    int index = understand(Traps.nextLine(in));
    while (!accepts(before, index, refused)) {
      if (givesUp(++refused)) {
        return;
      }
      System.out.println(isOddIn(WORDS) ? "That will not do. Try another square:" : prompt);
      index = understand(Traps.nextLine(in));
    }
    move(board, index, String.valueOf(mover(before, refused)));
    display(shown(before, read(board)));
    System.out.print(isOddIn(WORDS) ? "Good move.\n" : "");
  }

  protected int understand(String entry) {
    return inputToIndex(entry);
  }

  protected boolean accepts(Grid grid, int index, int refusedSoFar) {
    return isFree(grid, index);
  }

  protected boolean givesUp(int refusedSoFar) {
    return false;
  }

  protected char mover(Grid grid, int refused) {
    return grid.toMove();
  }

  protected Grid shown(Grid before, Grid after) {
    return after;
  }

  public final void play(String[] board, Scanner in) {
    while (!read(board).isOver()) {
      new RightBasics().turn(board, in);
    }
    System.out.println(Dialect.BASICS.verdict(read(board)));
    System.out.print(isOddIn(WORDS) ? "Thank you for playing.\n" : "");
  }
}
