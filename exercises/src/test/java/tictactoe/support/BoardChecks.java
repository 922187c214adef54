package tictactoe.support;

import static coach.check.Check.check;
import static tictactoe.support.Boards.ask;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;
import static tictactoe.support.Boards.position;
import static tictactoe.support.Boards.squares;

import coach.check.Check;
import coach.check.Inputs;
import coach.check.Mismatch;
import coach.check.Printed;
import coach.check.Refusal;
import coach.check.Sharing;
import coach.sandbox.Sandbox;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Sequence;
import coach.tictactoe.Square;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/**
 * Tries the methods of Board on every input: first each on a new board, and then again and again on
 * one board that changes in between.
 */
public final class BoardChecks {
  private BoardChecks() {}

  /** The shape of {@code set} and {@code placeMark}. */
  public interface Move {
    void make(Board board, Position p, char mark);
  }

  /** The shape of {@code withMark}. */
  public interface Copy {
    Board make(Board board, Position p, char mark);
  }

  public static void everyNewBoardIsEmpty() {
    check("new Board({size}).size()", sizes(), it -> new Board(it.size()).size())
        .inStep(it -> 1)
        .agreesWith(Case::size);
    check("new Board({size})", sizes(), it -> grid(new Board(it.size())))
        .inStep(it -> 2)
        .agreesWith(Case::grid);
  }

  public static void twoBoardsShareNothing() {
    check("new Board({size})", sizes(), BoardChecks::twoBoards).inStep(it -> 4).passes();
  }

  private static Inputs<Case> sizes() {
    return BoardInputs.sizes(3, 10);
  }

  private static boolean twoBoards(Case it) {
    Board first = new Board(it.size());
    first.set(new Position(0, 0), 'X');
    Grid before = grid(first);
    new Board(it.size()).set(new Position(1, 1), 'O');
    Sharing.mustNotShow("board", before, grid(first));
    new Board(it.size() + 1);
    Sharing.mustNotShow("board", it.size(), first.size());
    return true;
  }

  public static Answers settingEverySquare(Move yours) {
    return model -> {
      check(Calls.toTheStage(), BoardInputs.everySquare(), it -> moved(board(it.grid()), it, yours))
          .inStep(it -> 3)
          .changing()
          .agreesWith(model);
      OneObject.board(
          "board.get({p})",
          Sequence.Kind.ASK,
          (board, it) -> board.get(position(it)),
          it -> it.grid().at(it.index()));
    };
  }

  public static Answers placingOnAndOffEveryBoard(Move yours) {
    BiFunction<Board, Case, Grid> move = (board, it) -> moved(board, it, yours);
    BiFunction<Board, Case, Object> place =
        (board, it) -> {
          long writes = Sandbox.current().writes();
          Object answer = Refusal.or(move, board, it);
          if (answer instanceof Refusal && !it.isFree() && writes != Sandbox.current().writes()) {
            it.mustBeUnchanged(grid(board));
          }
          return answer;
        };
    return model -> {
      check(Calls.toTheStage(), BoardInputs.everySquareAndBeyond(), new OnABoard(place, true))
          .changing()
          .agreesWith(model);
      OneObject.board(Calls.toTheStage(), Sequence.Kind.ASK_TO_PLACE, place, model);
    };
  }

  private static Grid moved(Board board, Case it, Move move) {
    move.make(board, position(it), it.mark());
    return grid(board);
  }

  public static Answers copyingOnAndOffEveryBoard(Copy yours) {
    BiFunction<Board, Case, Grid> copy =
        (board, it) -> grid(yours.make(board, position(it), it.mark()));
    return on(
        Calls.toTheStage(),
        BoardInputs.everySquareAndBeyond(),
        (board, it) -> Refusal.or(copy, board, it));
  }

  /** A copy shares no square with its original, and answers as any board with its marks does. */
  public static void aCopyIsABoardOfItsOwn() {
    check(
            "{board}.withMark({p}, {mark})",
            BoardInputs.everyMoveOfSomeGames(),
            BoardChecks::copyStandsAlone)
        .passes();
  }

  private static boolean copyStandsAlone(Case it) {
    Board old = board(it.grid());
    Board copy = old.withMark(position(it), it.mark());
    Board twin = board(it.marked());
    mustAnswerAlike("hasEmptyPositions()", twin, copy, Board::hasEmptyPositions);
    mustAnswerAlike("win('" + it.mark() + "')", twin, copy, board -> board.win(it.mark()));
    it.grid().indices().forEach(i -> copy.set(new Position(i / 3, i % 3), 'O'));
    if (!grid(old).equals(it.grid())) {
      throw Mismatch.of(it.grid(), grid(old))
          .after("The old board, after the new one is filled with O:")
          .because("The new board shares squares with the old one, so a later move shows on both.");
    }
    Grid filled = grid(copy);
    old.withMark(position(it), it.mark());
    if (!grid(copy).equals(filled)) {
      throw Mismatch.of(filled, grid(copy))
          .after("The new board, after it is filled with O, and the same call is made again:")
          .because(
              "The second call changes the board that the first one gave out. Each call needs a new board.");
    }
    return true;
  }

  private static void mustAnswerAlike(
      String call, Board twin, Board copy, Predicate<Board> question) {
    boolean expected;
    try {
      expected = question.test(twin);
    } catch (RuntimeException | LinkageError thatIsAnotherStage) {
      return;
    }
    if (question.test(copy) != expected) {
      throw Mismatch.of(expected, !expected)
          .after("From the new board's " + call + ":")
          .because(
              "A board that got the same marks through set answers otherwise. Does the copy get every field, and not only the squares?");
    }
  }

  public static Answers onEveryBoard(Function<Board, ?> yours) {
    return on(Calls.withTheBoard(), BoardInputs.everyBoard(), (board, it) -> yours.apply(board));
  }

  public static Answers printingEveryBoard(Consumer<Board> yours) {
    return onEveryBoard(board -> Printed.by(() -> yours.accept(board)));
  }

  public static Answers listingOnEveryBoard(Function<Board, List<Position>> yours) {
    return onEveryBoard(board -> squares(yours.apply(board)));
  }

  public static void eachListIsANewOne() {
    check(
            "{board}.legalPositions()",
            BoardInputs.everyMoveOfSomeGames(),
            BoardChecks::listStandsAlone)
        .passes();
  }

  private static boolean listStandsAlone(Case it) {
    Board board = board(it.grid());
    List<Position> list = board.legalPositions();
    List<Square> before = squares(list);
    board.set(position(it), it.mark());
    board.legalPositions();
    if (!squares(list).equals(before)) {
      throw Mismatch.of(before, squares(list))
          .after("The same list, after a move and a second call:")
          .because(
              "The list that the first call gave out has changed since. Each call needs a new list.");
    }
    return true;
  }

  public static Answers onEveryBoardAndMark(String name, BiFunction<Board, Character, ?> yours) {
    return on(
        Calls.to(name),
        BoardInputs.everyBoardAndMark(),
        (board, it) -> yours.apply(board, it.mark()));
  }

  public static Answers onAndOffEveryBoard(String name, BiFunction<Board, Position, ?> yours) {
    return on(
        Calls.to(name),
        BoardInputs.everySquareAndBeyond(),
        (board, it) -> yours.apply(board, position(it)));
  }

  /** For IndexPairs. */
  public static Check<Case> upToSix(String name, IntFunction<List<Position>> yours) {
    return check(Calls.to(name), BoardInputs.sizes(0, 6), it -> squares(yours.apply(it.size())));
  }

  /** For GameTree: every position that play can reach, with the mark that is to move. */
  public static Answers inEveryPosition(BiFunction<Board, Character, ?> yours) {
    return check(
                Calls.toTheStage(),
                BoardInputs.everyPosition(),
                it -> ask(it, board -> yours.apply(board, it.mark())))
            .allowing(it -> it.grid().searchSteps())
        ::agreesWith;
  }

  private static Answers on(String call, Inputs<Case> inputs, BiFunction<Board, Case, ?> question) {
    return model -> {
      check(call, inputs, new OnABoard(question, false)).agreesWith(model);
      OneObject.board(call, Sequence.Kind.ASK, question, model);
    };
  }
}
