package bench;

import coach.tictactoe.BasicsInputs;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import java.util.List;
import java.util.Scanner;
import tictactoe.basics.TicTacToe;
import tictactoe.objects.Board;
import tictactoe.objects.Game;
import tictactoe.objects.Position;

/** Calls a student's methods on the checks' large sets of inputs, and judges no answer. */
public final class EveryCall implements Runnable {
  @Override
  public void run() {
    basics();
    objects();
  }

  private static void basics() {
    BasicsInputs.everyBoard().all().forEach(it -> askAbout(it.board()));
    BasicsInputs.everyMove().all().forEach(it -> TicTacToe.move(it.board(), it.index(), "X"));
    BasicsInputs.everySquareAndNulls()
        .all()
        .forEach(it -> TicTacToe.isPositionTaken(it.board(), it.index()));
    BasicsInputs.everySquareAndBeyond()
        .all()
        .forEach(it -> TicTacToe.isValidMove(it.board(), it.index()));
    Scanner turns = typing(BasicsInputs.everyTurn().all());
    BasicsInputs.everyTurn().all().forEach(it -> TicTacToe.turn(it.board(), turns));
    Scanner games = typing(BasicsInputs.games().all());
    BasicsInputs.games().all().forEach(it -> TicTacToe.play(it.board(), games));
  }

  private static void askAbout(String[] board) {
    TicTacToe.displayBoard(board);
    TicTacToe.turnCount(board);
    TicTacToe.currentPlayer(board);
    TicTacToe.won(board);
    TicTacToe.isFull(board);
    TicTacToe.isDraw(board);
    TicTacToe.isOver(board);
    TicTacToe.winner(board);
  }

  private static void objects() {
    BoardInputs.everySquare().all().forEach(EveryCall::set);
    Grid marks = null;
    Board board = null;
    for (Case it : BoardInputs.everySquareAndBeyond().all()) {
      if (it.grid() != marks) {
        marks = it.grid();
        board = board(marks);
      }
      trySquare(board, it);
    }
    BoardInputs.everyBoard().all().forEach(it -> look(board(it.grid())));
    BoardInputs.everyBoardAndMark().all().forEach(it -> askWho(board(it.grid()), it.mark()));
    Scanner games = typing(BoardInputs.games().all());
    BoardInputs.games().all().forEach(it -> new Game(it.mark(), it.marks().charAt(1), games).play());
  }

  private static void set(Case it) {
    Board board = board(it.grid());
    board.set(position(it), it.mark());
    read(board);
  }

  private static void trySquare(Board board, Case it) {
    Position p = position(it);
    board.isValid(p);
    board.isEmpty(p);
    try {
      read(board.withMark(p, it.mark()));
    } catch (IllegalArgumentException refused) {
      // That is the right answer for a square that is taken.
    }
    try {
      Board changing = it.isFree() ? board(it.grid()) : board;
      changing.placeMark(p, it.mark());
      read(changing);
    } catch (IllegalArgumentException refused) {
      // The same.
    }
  }

  private static void look(Board board) {
    board.print();
    board.hasEmptyPositions();
  }

  private static void askWho(Board board, char mark) {
    board.winRow(mark);
    board.winColumn(mark);
    board.winDiagonal(mark);
    board.win(mark);
  }

  private static Board board(Grid grid) {
    Board board = new Board(grid.size());
    for (int row = 0, index = 0; row < grid.size(); row++) {
      for (int column = 0; column < grid.size(); column++, index++) {
        if (!grid.isFree(index)) {
          board.set(new Position(row, column), grid.at(index));
        }
      }
    }
    return board;
  }

  private static void read(Board board) {
    int size = board.size();
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        board.get(new Position(row, column));
      }
    }
  }

  private static Position position(Case it) {
    return new Position(it.square().row(), it.square().column());
  }

  /** One scanner for all the cases, since making one takes longer than a turn. */
  private static Scanner typing(List<Case> cases) {
    StringBuilder lines = new StringBuilder();
    cases.forEach(it -> it.steps().forEach(step -> lines.append(step.typed()).append('\n')));
    return new Scanner(lines.toString());
  }
}
