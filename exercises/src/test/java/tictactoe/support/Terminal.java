package tictactoe.support;

import coach.sandbox.Console;
import java.util.List;
import java.util.Scanner;

/** The keyboard and the screen that your code has during a test. */
public final class Terminal {
  private Terminal() {}

  /** A Scanner on which someone types these lines. */
  public static Scanner typing(String... lines) {
    return Console.typing(List.of(lines));
  }

  /** What has been printed, without the spaces at the ends of lines. */
  public static List<String> printedLines() {
    return Console.printedLines();
  }

  /** The same, without any debugging that your earlier stages print. */
  public static List<String> ownLines() {
    return Console.ownLines();
  }
}
