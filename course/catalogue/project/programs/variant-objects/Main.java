package tictactoe.project;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

public class Main {
  public static void main(String[] args) throws IOException {
    System.out.println("A game for two: A vs. B");
    System.out.println("Make three in a row and your opponent wins. A full board is a draw.");
    Deque<Board> earlier = new ArrayDeque<>();
    Board board = new Board();
    Player turn = Player.A;
    System.out.println(board);
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
      while (true) {
        System.out.printf("Player %s, enter row and column (e.g. 1 4) or undo: ", turn);
        String line = in.readLine();
        if (line == null) {
          break;
        }
        line = line.strip();
        Optional<Square> square = Square.parse(line).filter(board::isFree);
        if (line.equals("undo") && !earlier.isEmpty()) {
          board = earlier.pop();
          turn = turn.opponent();
          System.out.println(board);
        } else if (square.isEmpty()) {
          System.out.println(board);
          System.out.println("That entry is invalid.");
        } else {
          earlier.push(board);
          board = board.with(square.get(), turn);
          System.out.println(board);
          if (board.lineAt(square.get())) {
            System.out.println(turn + " loses.");
            System.out.println(turn.opponent() + " wins.");
            break;
          }
          if (board.isFull()) {
            System.out.println("It ends in a draw.");
            break;
          }
          turn = turn.opponent();
        }
      }
    }
    System.out.println("Goodbye!");
  }
}
