package coach.tictactoe;

import coach.check.Mismatch;
import coach.result.Comparison;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One input to a stage. Each stage uses only some of its parts.
 *
 * @param marks the mark in question; or, for a game, the players' marks in their order
 * @param steps what is typed in a game or a turn
 * @param literals whether strings are passed as the very objects that literals in code would be
 */
public record Case(
    Grid grid, Square square, String marks, String text, List<Step> steps, boolean literals) {
  private static final Square NOWHERE = new Square(-9, -9);

  static Case on(Grid grid) {
    return new Case(grid, NOWHERE, grid.toMove() == 'X' ? "XO" : "OX", "", List.of(), false);
  }

  static Case of(String text) {
    return new Case(Grid.empty(3), NOWHERE, "XO", text, List.of(), false);
  }

  Case withGrid(Grid other) {
    return new Case(other, square, marks, text, steps, literals);
  }

  Case at(Square other) {
    return new Case(grid, other, marks, text, steps, literals);
  }

  Case by(String others) {
    return new Case(grid, square, others, text, steps, literals);
  }

  Case typing(List<Step> typed) {
    return new Case(grid, square, marks, text, typed, literals);
  }

  Case withLiterals() {
    return new Case(grid, square, marks, text, steps, true);
  }

  public int size() {
    return grid.size();
  }

  public int index() {
    return square.index(grid);
  }

  public char mark() {
    return marks.charAt(0);
  }

  public boolean isOnBoard() {
    return square.isOn(grid);
  }

  public boolean isFree() {
    return isOnBoard() && grid.isFree(index());
  }

  /** The board with the mark on the square. */
  public Grid marked() {
    return grid.with(index(), mark());
  }

  /** The lines that the mark fills. */
  public Stream<Line> lines() {
    return grid.wins().stream().filter(line -> line.owner(grid) == mark());
  }

  public boolean fills(Line.Kind kind) {
    if (grid.isWon()) {
      for (Line line : grid.wins()) {
        if (line.kind() == kind && line.owner(grid) == mark()) {
          return true;
        }
      }
    }
    return false;
  }

  /** The board after all that is typed. */
  public Grid end() {
    return steps.isEmpty() ? grid : steps.get(steps.size() - 1).after();
  }

  /** A new board of the basics track. */
  public String[] board() {
    String[] board = grid.squares();
    for (int i = 0; literals && i < board.length; i++) {
      board[i] = board[i] == null ? board[i] : board[i].intern();
    }
    return board;
  }

  /** A string as the learner's code is to get it. */
  public String pass(Object value) {
    return literals ? value.toString().intern() : new String(value.toString());
  }

  /** Asks a question about a basics board, which must leave the board as it was. */
  public <T> T ask(Function<String[], T> question) {
    String[] board = board();
    return unchanged(board, question.apply(board));
  }

  /** The same for a question about the case's square. */
  public <T> T askOfSquare(BiFunction<String[], Integer, T> question) {
    String[] board = board();
    return unchanged(board, question.apply(board, index()));
  }

  private <T> T unchanged(String[] board, T answer) {
    if (!grid.isHeldBy(board)) {
      mustBeUnchanged(Grid.read(board));
    }
    return answer;
  }

  /** What an action makes of a basics board. */
  public Grid after(Consumer<String[]> action) {
    String[] board = board();
    action.accept(board);
    return Grid.read(board);
  }

  public void mustBeUnchanged(Grid now) {
    if (!now.equals(grid)) {
      throw Mismatch.of(grid, now)
          .being(Comparison.Wrong.CHANGED_INPUT)
          .after("After the call, the board should be as it was.")
          .because(
              "Your code "
                  + (now.turns() > grid.turns() ? "marks" : "changes")
                  + " the board that it was shown, and the caller sees that: a board is shared, not copied.");
    }
  }
}
