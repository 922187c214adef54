package plain;

public class Marks {
  public static int on(String board) {
    return board.replace(".", "").length();
  }
}
