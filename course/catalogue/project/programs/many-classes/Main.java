package tictactoe.project;

public class Main {
  public static void main(String[] args) {
    try (Console console = new Console()) {
      new Game(console).play();
    }
  }
}
