package tictactoe.project;

class Printer {
  static void print(char[][] board) {
    System.out.println("    1 2 3 4 5 6 7");
    System.out.println("  .---------------.");
    for (int row = 0; row < 6; row++) {
      System.out.print((6 - row) + " | ");
      for (int col = 0; col < 7; col++) {
        System.out.print(board[col][row] + " ");
      }
      System.out.println("| " + (6 - row));
    }
    System.out.println("  '---------------'");
  }
}
