package tictactoe.beyond;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Scanner;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** A game for two or more players of any kind, on a board of any size. */
public class Match {
  // > // Stage 31: declare your fields here, for what a match must remember.
  private final Board board;
  private final List<Player> players;

  /**
   * Stage 31. Makes a match on this board. The players take turns in the order of the list.
   *
   * <p>Lesson: features/beyond/31-match.feature
   */
  public Match(Board board, List<Player> players) {
    this.board = board;
    this.players = players;
  }

  /**
   * Stage 31. Plays by the rules of stage 27, and prints the same lines. Gives the player who won,
   * or an empty Optional after a draw.
   *
   * <p>Lesson: features/beyond/31-match.feature
   */
  public Optional<Player> play() {
    int turn = 0;
    while (board.hasEmptyPositions()) {
      board.print();
      Player player = players.get(turn % players.size());
      try {
        Position position = player.getPosition(board);
        board.placeMark(position, player.mark());
        if (board.win(player.mark())) {
          System.out.println("Game over. " + player.mark() + " won!");
          return Optional.of(player);
        }
        turn++;
      } catch (IllegalArgumentException e) {
        System.out.println(e.getMessage());
      }
    }
    System.out.println("Game over. It's a draw. Play again.");
    return Optional.empty();
  }

  /** Given. You play X against the perfect player, once stage 36 is done. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, StandardCharsets.UTF_8);
    try {
      Board board = new Board();
      List<Player> players = List.of(new HumanPlayer('X', in), new PerfectPlayer('O'));
      System.out.println("You are X. Type a row and a column, counted from 0.");
      new Match(board, players).play();
      board.print();
    } catch (NoSuchElementException e) {
      System.out.println("The input ended before the game did.");
    }
  }
}
