package tictactoe.objects;

import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** A game between two people on a 3x3 board. */
public class Game {
  // > // Stage 25: declare your fields here, for what a game must remember.
  private final Board board;
  private final Player firstPlayer;
  private final Player secondPlayer;
  private Player currentPlayer;

  /**
   * Stage 25. Makes a game with an empty 3x3 board and two human players, who both read from this
   * Scanner. The first player starts.
   *
   * <p>Lesson: features/objects/25-new-game.feature
   */
  public Game(char firstMark, char secondMark, Scanner in) {
    board = new Board();
    firstPlayer = new HumanPlayer(firstMark, in);
    secondPlayer = new HumanPlayer(secondMark, in);
    currentPlayer = firstPlayer;
  }

  /**
   * Stage 25. Gives the board that this game is played on: the same one each time.
   *
   * <p>Lesson: features/objects/25-new-game.feature
   */
  public Board board() {
    return board;
  }

  /**
   * Stage 25. Gives the player who has the first mark.
   *
   * <p>Lesson: features/objects/25-new-game.feature
   */
  public Player firstPlayer() {
    return firstPlayer;
  }

  /**
   * Stage 25. Gives the player who has the second mark.
   *
   * <p>Lesson: features/objects/25-new-game.feature
   */
  public Player secondPlayer() {
    return secondPlayer;
  }

  /**
   * Stage 25. Gives the player whose turn it is.
   *
   * <p>Lesson: features/objects/25-new-game.feature
   */
  public Player currentPlayer() {
    return currentPlayer;
  }

  /**
   * Stage 26. Makes the other player the current one.
   *
   * <p>Lesson: features/objects/26-switch-turn.feature
   */
  public void switchTurn() {
    if (currentPlayer == firstPlayer) {
      currentPlayer = secondPlayer;
    } else {
      currentPlayer = firstPlayer;
    }
  }

  /**
   * Stage 27. Plays the game. While a square is empty: prints the board, asks the current player
   * for a position, and places their mark there. A win prints "Game over. X won!", with the
   * winner's mark, and ends the game. Any other move switches the turn. If nobody wins, prints
   * "Game over. It's a draw. Play again."
   *
   * <p>After bad input, prints the exception's message, and the same player goes again.
   *
   * <p>Lesson: features/objects/27-game-play.feature
   */
  public void play() {
    // > // Before any Java, write the steps here in plain words, one comment for each step.
    // > // Which steps can throw? Which steps must be skipped when they do?
    while (board().hasEmptyPositions()) {
      board().print();
      Player player = currentPlayer();
      try {
        Position position = player.getPosition(board());
        board().placeMark(position, player.mark());
        if (board().win(player.mark())) {
          System.out.println("Game over. " + player.mark() + " won!");
          return;
        }
        switchTurn();
      } catch (IllegalArgumentException e) {
        // The turn has not switched, so the same player goes again.
        System.out.println(e.getMessage());
      }
    }
    System.out.println("Game over. It's a draw. Play again.");
  }

  /** Given. Plays a game at the keyboard, once stages 16 to 27 are done. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    try {
      Game game = new Game('X', 'O', in);
      System.out.println("Type a row and a column, counted from 0. The top right square is 0 2.");
      game.play();
      game.board().print();
    } catch (NoSuchElementException e) {
      System.out.println("The input ended before the game did.");
    }
  }
}
