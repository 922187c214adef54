package tictactoe.basics;

import static coach.tictactoe.RightBasics.game;

import coach.tictactoe.Grid;
import java.util.Optional;
import java.util.Scanner;

/** What tests call in the testing track. It passes each call on to the version that is on trial. */
public class TicTacToe {
  public static final int[][] WIN_COMBINATIONS = game().lines();

  public static void displayBoard(String[] board) {
    game().display(game().read(board));
  }

  public static int inputToIndex(String input) {
    return game().inputToIndex(input);
  }

  public static void move(String[] board, int index, String mark) {
    game().move(board, index, mark);
  }

  public static boolean isPositionTaken(String[] board, int index) {
    return !game().read(board).isFree(index);
  }

  public static boolean isValidMove(String[] board, int index) {
    Grid grid = game().read(board);
    return game().answer("valid-move", () -> game().isValidMove(grid, index));
  }

  public static int turnCount(String[] board) {
    return game().read(board).turns();
  }

  public static String currentPlayer(String[] board) {
    return game().text(game().read(board).toMove());
  }

  public static void turn(String[] board, Scanner in) {
    game().perform("turn", () -> game().turn(board, in));
  }

  public static Optional<int[]> won(String[] board) {
    Grid grid = game().read(board);
    return game().oneOf(game().answer("won", () -> game().won(grid)));
  }

  public static boolean isFull(String[] board) {
    return game().read(board).isFull();
  }

  public static boolean isDraw(String[] board) {
    return game().read(board).isDraw();
  }

  public static boolean isOver(String[] board) {
    return game().read(board).isOver();
  }

  public static Optional<String> winner(String[] board) {
    Grid grid = game().read(board);
    return game().anyOf(game().answer("winner", () -> game().winner(grid)));
  }

  public static void play(String[] board, Scanner in) {
    game().play(board, in);
  }
}
