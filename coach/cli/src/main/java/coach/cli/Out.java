package coach.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.verdict.Look;
import coach.verdict.Text;

/** Standard output and standard error, in UTF-8 where the terminal has it, and else in ASCII. */
final class Out {
  static final Look LOOK = Look.detect();

  private Out() {}

  static boolean isInteractive() {
    return Look.isTerminal() && !"dumb".equals(System.getenv("TERM"));
  }

  static void say(String text) {
    data(LOOK.show(text.endsWith("\n") ? text : text + "\n"));
  }

  /** For other programs to read: always UTF-8, and never coloured. */
  static void data(String text) {
    System.out.writeBytes(text.getBytes(UTF_8));
    System.out.flush();
  }

  static void error(String sentence) {
    System.err.writeBytes(
        new Look(false, LOOK.unicode()).show(Text.safe(sentence) + "\n").getBytes(UTF_8));
    System.err.flush();
  }
}
