package coach.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Text;
import coach.screen.Display;

/** Standard output and standard error, in UTF-8 where the terminal has it, and else in ASCII. */
final class Out {
  static final Display DISPLAY = Display.detect();

  private Out() {}

  static boolean isInteractive() {
    return Display.isTerminal() && !"dumb".equals(System.getenv("TERM"));
  }

  static void say(String text) {
    data(DISPLAY.show(text.endsWith("\n") ? text : text + "\n"));
  }

  /** For other programs to read: always UTF-8, and never coloured. */
  static void data(String text) {
    System.out.writeBytes(text.getBytes(UTF_8));
    System.out.flush();
  }

  static void error(String sentence) {
    System.err.writeBytes(
        new Display(false, DISPLAY.unicode()).show(Text.safe(sentence) + "\n").getBytes(UTF_8));
    System.err.flush();
  }
}
