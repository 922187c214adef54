package tictactoe.support;

import static coach.check.Check.check;

import coach.check.Check;
import coach.check.Inputs;
import coach.check.Printed;
import coach.tictactoe.BasicsInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Replay;
import java.util.Scanner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tries the methods of TicTacToe on every input. One that only asks must leave the board alone. */
public final class BasicsChecks {
  private BasicsChecks() {}

  /** The shape of {@code TicTacToe.move}. */
  public interface Move {
    void make(String[] board, int index, String mark);
  }

  /** From rows such as "X.O", where a dot is a free square. */
  public static String[] board(String... rows) {
    return Grid.of(rows).squares();
  }

  public static Check<Case> onEveryBoard(Function<String[], ?> yours) {
    return check(Calls.withTheBoard(), BasicsInputs.everyBoard(), it -> it.ask(yours));
  }

  public static Check<Case> printingEveryBoard(Consumer<String[]> yours) {
    return onEveryBoard(board -> Printed.by(() -> yours.accept(board)));
  }

  public static Check<Case> onEveryKindOfText(Function<String, ?> yours) {
    return on(BasicsInputs.typedText(), it -> yours.apply(it.pass(it.text())));
  }

  public static Check<Case> onEveryMove(Move yours) {
    Function<Case, Grid> moved =
        it -> {
          String[] board = it.board();
          yours.make(board, it.index(), it.pass(it.mark()));
          return Grid.read(board);
        };
    return check(Calls.toTheStage(), BasicsInputs.everyMove(), moved).changing();
  }

  /** Each free square is also tried as null. */
  public static Check<Case> onEverySquare(BiFunction<String[], Integer, ?> yours) {
    return on(BasicsInputs.everySquareAndNulls(), it -> it.askOfSquare(yours));
  }

  public static Check<Case> onAndOffEveryBoard(BiFunction<String[], Integer, ?> yours) {
    return on(BasicsInputs.everySquareAndBeyond(), it -> it.askOfSquare(yours));
  }

  public static Check<Case> theConstant(Supplier<?> yours) {
    return on(BasicsInputs.once(), it -> yours.get());
  }

  /** Every legal move from every unfinished position, and bad entries before some of them. */
  public static void everyTurnKeepsTheRules(BiConsumer<String[], Scanner> yours) {
    check(Calls.toTheStage(), BasicsInputs.everyTurn(), it -> Replay.turn(it, yours)).passes();
  }

  /** Games that reach every ending, games with bad entries, and games that are under way. */
  public static void everyGameKeepsTheRules(BiConsumer<String[], Scanner> yours) {
    check(Calls.toTheStage(), BasicsInputs.games(), it -> Replay.game(it, yours)).passes();
  }

  /** Nothing runs until the test calls {@code agreesWith} or {@code agreesWithReference}. */
  private static Check<Case> on(Inputs<Case> inputs, Function<Case, ?> attempt) {
    return check(Calls.toTheStage(), inputs, attempt);
  }
}
