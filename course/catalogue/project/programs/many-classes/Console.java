package tictactoe.project;

import java.util.Scanner;

class Console implements Screen, AutoCloseable {
  private static final String RULE = "+---".repeat(Board.COLUMNS) + "+";
  private final Scanner scanner = new Scanner(System.in);

  @Override
  public void say(String text) {
    System.out.println(text);
  }

  @Override
  public String ask(String question) {
    System.out.println(question);
    System.out.print("> ");
    return scanner.nextLine().trim();
  }

  @Override
  public void show(Board board) {
    StringBuilder text = new StringBuilder("\n  1   2   3   4   5   6   7\n");
    text.append(RULE).append('\n');
    for (int row = 0; row < Board.ROWS; row++) {
      for (int column = 0; column < Board.COLUMNS; column++) {
        text.append("| ").append(board.at(row, column).symbol).append(' ');
      }
      text.append("|\n").append(RULE).append('\n');
    }
    System.out.print(text);
  }

  @Override
  public void close() {
    scanner.close();
  }
}
