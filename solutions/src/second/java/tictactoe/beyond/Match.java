package tictactoe.beyond;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Queue;
import java.util.Scanner;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;

/** A second way to write the match: the players wait in a queue. */
public class Match {
  private final Board board;
  private final Queue<Player> waiting;

  /** Stage 31. Copies the players into a queue, so that no turns need be counted. */
  public Match(Board board, List<Player> players) {
    this.board = board;
    this.waiting = new ArrayDeque<>(players);
  }

  /** Stage 31. Finds the winner by recursion, and prints the verdict in one place afterwards. */
  public Optional<Player> play() {
    Optional<Player> winner = playOn();
    String verdict =
        winner.map(player -> player.mark() + " won!").orElse("It's a draw. Play again.");
    System.out.println("Game over. " + verdict);
    return winner;
  }

  private Optional<Player> playOn() {
    if (!board.hasEmptyPositions()) {
      return Optional.empty();
    }
    Player player = waiting.remove();
    takeTurn(player);
    waiting.add(player);
    return board.win(player.mark()) ? Optional.of(player) : playOn();
  }

  private void takeTurn(Player player) {
    board.print();
    try {
      board.placeMark(player.getPosition(board), player.mark());
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
      takeTurn(player);
    }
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
