package tictactoe.project;

import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    // Keep only the columns played, and build the board from them each time.
    String moves = "";
    Printer.print(build(moves));
    boolean playing = true;
    do {
      char who = markOf(moves.length());
      System.out.print(who + " ");
      System.out.print("goes next: ");
      String entry = sc.nextLine().trim();
      switch (entry) {
        case "1", "2", "3", "4", "5", "6", "7" -> {
          if (build(moves)[Integer.parseInt(entry) - 1][0] != '.') {
            System.out.println("invalid (full)");
          } else {
            moves += entry;
            char[][] board = build(moves);
            System.out.println(who + " played column " + entry + ".");
            Printer.print(board);
            if (Rules.won(board, who)) {
              System.out.println("Congratulations, " + who + " wins!");
              playing = false;
            } else if (moves.length() == 42) {
              System.out.println("No more room - a draw.");
              playing = false;
            }
          }
        }
        case "undo" -> {
          if (moves.isEmpty()) {
            System.out.println("invalid (no moves yet)");
          } else {
            moves = moves.substring(0, moves.length() - 1);
            Printer.print(build(moves));
          }
        }
        default -> System.out.println("invalid (type 1 to 7, or undo)");
      }
    } while (playing);
    System.out.println();
    System.out.println("The moves were: " + moves);
    System.out.print("See you next time!");
  }

  static char markOf(int move) {
    return "XO".charAt(move % 2);
  }

  // board[column][row]
  static char[][] build(String moves) {
    char[][] board = new char[7][];
    for (int col = 0; col < 7; col++) {
      board[col] = "......".toCharArray();
    }
    for (int i = 0; i < moves.length(); i++) {
      char[] column = board[moves.charAt(i) - '1'];
      column[new String(column).lastIndexOf('.')] = markOf(i);
    }
    return board;
  }
}
