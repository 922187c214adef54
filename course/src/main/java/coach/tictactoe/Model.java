package coach.tictactoe;

import coach.check.Printed;
import coach.check.Refusal;
import coach.check.Rule;
import java.util.List;

/**
 * What a method must give, where the reference's recorded answers will not do. That is where
 * several answers are right, and the model gives a {@link Rule} that they all keep; where a failing
 * sequence of calls is shortened, which makes inputs that nobody has recorded; and where recording
 * is slow.
 */
public final class Model {
  private static final Refusal NOT_VALID = new Refusal(Says.NOT_A_MOVE);

  private Model() {}

  public static Grid move(Case it) {
    return it.marked();
  }

  public static Rule winCombinations(Case it) {
    return answer -> Wins.theEightLines(it, answer);
  }

  public static Rule won(Case it) {
    return answer -> Wins.aWinningLine(it, answer);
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
