package tictactoe.support;

import coach.check.Printed;
import coach.check.Refusal;
import coach.check.Rule;
import coach.course.Course;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Line;
import coach.tictactoe.Moves;
import coach.tictactoe.Search;
import coach.tictactoe.Square;
import coach.tictactoe.TypedLine;
import coach.tictactoe.Wins;
import java.util.List;
import java.util.Optional;

/**
 * What each of your methods must give. The reference in {@code solutions/} is tested against this
 * too, so to agree with the model is to agree with the reference. Where several answers are right,
 * the model gives a {@link Rule} that they all keep.
 */
public final class Model {
  private static final Refusal NOT_VALID = new Refusal(Course.find("place-mark").says("refusal"));

  private Model() {}

  public static Printed displayBoard(Case it) {
    return new Printed(it.grid().lines());
  }

  public static int inputToIndex(Case it) {
    return TypedLine.number(it).orElse(0) - 1;
  }

  public static Grid move(Case it) {
    return it.marked();
  }

  public static boolean isPositionTaken(Case it) {
    return !it.isFree();
  }

  public static boolean isValidMove(Case it) {
    return it.isFree();
  }

  public static int turnCount(Case it) {
    return it.grid().turns();
  }

  public static String currentPlayer(Case it) {
    return String.valueOf(it.grid().toMove());
  }

  public static Rule winCombinations(Case it) {
    return answer -> Wins.theEightLines(it, answer);
  }

  public static Rule won(Case it) {
    return answer -> Wins.aWinningLine(it, answer);
  }

  public static boolean isFull(Case it) {
    return it.grid().isFull();
  }

  public static boolean isDraw(Case it) {
    return it.grid().isDraw();
  }

  public static boolean isOver(Case it) {
    return it.grid().isOver();
  }

  public static Optional<String> winner(Case it) {
    return it.grid().winner();
  }

  public static Grid set(Case it) {
    return it.marked();
  }

  public static boolean isValid(Case it) {
    return it.isOnBoard();
  }

  public static boolean isEmpty(Case it) {
    return it.isFree();
  }

  public static Object placeMark(Case it) {
    return it.isFree() ? it.marked() : NOT_VALID;
  }

  public static Printed print(Case it) {
    return new Printed(it.grid().plainLines());
  }

  public static boolean winRow(Case it) {
    return it.fills(Line.Kind.ROW);
  }

  public static boolean winColumn(Case it) {
    return it.fills(Line.Kind.COLUMN);
  }

  public static boolean winDiagonal(Case it) {
    return it.fills(Line.Kind.DIAGONAL);
  }

  public static boolean win(Case it) {
    return winRow(it) || winColumn(it) || winDiagonal(it);
  }

  public static boolean hasEmptyPositions(Case it) {
    return !it.grid().isFull();
  }

  public static Object getPosition(Case it) {
    return TypedLine.meaning(it);
  }

  public static List<Square> product(Case it) {
    return it.grid().indices().mapToObj(index -> Square.of(index, it.size())).toList();
  }

  public static List<Square> combinations(Case it) {
    return product(it).stream().filter(pair -> pair.row() < pair.column()).toList();
  }

  public static Object withMark(Case it) {
    return placeMark(it);
  }

  public static List<Square> legalPositions(Case it) {
    return it.grid().free().stream().map(index -> Square.of(index, it.size())).toList();
  }

  public static Rule winsOrBlocks(Case it) {
    return answer -> Moves.winsOrBlocks(it, answer);
  }

  public static long countGames(Case it) {
    return Search.from(it.grid()).games();
  }

  public static int value(Case it) {
    return Search.from(it.grid()).value();
  }

  public static Rule keepsTheValue(Case it) {
    return answer -> Moves.keepsTheValue(it, answer);
  }
}
