package tictactoe.objects;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** A second way to write the game: a list of players, an index, and recursion. */
public class Game {
  private final Board board = new Board();
  private final List<Player> players;
  private int current;

  /** Stage 25. Keeps both players in a list, and remembers the index of the current one. */
  public Game(char firstMark, char secondMark, Scanner in) {
    players = List.of(new HumanPlayer(firstMark, in), new HumanPlayer(secondMark, in));
  }

  /** Stage 25. Gives a board that was made where its field is declared, not in the constructor. */
  public Board board() {
    return board;
  }

  /** Stage 25. Finds the first player at index 0 of the list. */
  public Player firstPlayer() {
    return players.get(0);
  }

  /** Stage 25. Finds the second player at index 1 of the list. */
  public Player secondPlayer() {
    return players.get(1);
  }

  /** Stage 25. Looks the player up by the current index. */
  public Player currentPlayer() {
    return players.get(current);
  }

  /** Stage 26. Needs no if, because subtracting from 1 turns 0 into 1 and 1 into 0. */
  public void switchTurn() {
    current = 1 - current;
  }

  /** Stage 27. Uses recursion twice: to play the rest of the game, and to ask again. */
  public void play() {
    if (!board().hasEmptyPositions()) {
      System.out.println("Game over. It's a draw. Play again.");
      return;
    }
    Player player = currentPlayer();
    takeTurn(player);
    if (board().win(player.mark())) {
      System.out.printf("Game over. %c won!%n", player.mark());
    } else {
      switchTurn();
      play();
    }
  }

  private void takeTurn(Player player) {
    board().print();
    try {
      board().placeMark(player.getPosition(board()), player.mark());
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
      takeTurn(player);
    }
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
