package tictactoe.project;

import java.util.ArrayDeque;
import java.util.Deque;

class Game {
  private final Screen screen;
  private final Board board = new Board();
  private final Deque<Integer> history = new ArrayDeque<>();
  private Mark turn = Mark.X;
  private boolean over;

  Game(Screen screen) {
    this.screen = screen;
  }

  void play() {
    screen.say("=== FOUR IN A ROW ===");
    screen.say("X and O take turns. Whoever gets four in a row wins.");
    screen.say("If the board fills up first, the game is a draw.");
    screen.say("Type undo to take a move back.");
    screen.show(board);
    while (!over) {
      String entry = screen.ask(turn + " to move.");
      try {
        if (entry.equals("undo")) {
          undo();
        } else {
          move(columnIn(entry));
        }
      } catch (BadEntryException e) {
        screen.say("That is invalid: " + e.getMessage() + ".");
        screen.show(board);
      }
    }
    screen.say("Thanks for playing. Goodbye!");
  }

  private int columnIn(String entry) throws BadEntryException {
    try {
      return Integer.parseInt(entry) - 1;
    } catch (NumberFormatException e) {
      throw new BadEntryException("\"" + entry + "\" is not a number");
    }
  }

  private void move(int column) throws BadEntryException {
    int row = board.drop(column, turn);
    history.push(column);
    screen.show(board);
    if (board.hasLineThrough(row, column)) {
      screen.say(turn + " wins!");
      over = true;
    } else if (board.isFull()) {
      screen.say("The game is a draw.");
      over = true;
    } else {
      turn = turn.other();
    }
  }

  private void undo() throws BadEntryException {
    if (history.isEmpty()) {
      throw new BadEntryException("there is no move to take back");
    }
    board.lift(history.pop());
    turn = turn.other();
    screen.show(board);
  }
}
