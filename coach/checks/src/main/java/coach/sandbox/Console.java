package coach.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** The screen and the keyboard that a learner's code has while it is checked. */
public final class Console {
  private static final int KEPT = 1_000_000;
  private static final int FLOOD = 100_000;

  private static final StringBuilder OUT = new StringBuilder();
  private static final StringBuilder OWN = new StringBuilder();
  private static final StringBuilder SHOWN = new StringBuilder();
  private static final List<Integer> READS = new ArrayList<>();
  private static boolean tracing;
  private static @Nullable Keyboard keyboard;

  private Console() {}

  /** Forgets what was printed and typed. Tracing is slow, and only {@link #ownLines} needs it. */
  public static void clear(boolean trace) {
    OUT.setLength(0);
    OWN.setLength(0);
    SHOWN.setLength(0);
    READS.clear();
    tracing = trace;
    keyboard = null;
  }

  /** A scanner on which these lines are typed, each only when it is asked for. */
  public static Scanner typing(List<String> lines) {
    return typing(lines, () -> {});
  }

  /** The same, with something to do each time that a line is asked for. */
  public static Scanner typing(List<String> lines, Runnable whenAsked) {
    keyboard = new Keyboard(lines, whenAsked);
    return keyboard.scanner();
  }

  public static int unread() {
    return keyboard == null ? 0 : keyboard.unread();
  }

  public static boolean wasClosed() {
    return keyboard != null && keyboard.isClosed();
  }

  /** All that went to {@code System.out}, without the spaces at the ends of lines. */
  public static List<String> printedLines() {
    return lines(OUT.toString());
  }

  /** The same, without what the members of other stages printed. */
  public static List<String> ownLines() {
    return lines((tracing ? OWN : OUT).toString());
  }

  /** What was printed before the first line was read, then between each and the next. */
  public static List<String> printedBetweenReads() {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to : READS) {
      parts.add(OUT.substring(from, to));
      from = to;
    }
    parts.add(OUT.substring(from));
    return parts;
  }

  /** What a terminal would show: both streams, and the typed lines. */
  public static String shown() {
    return SHOWN.toString();
  }

  /** Written out, because it is called for every move of every game. */
  public static List<String> lines(String text) {
    String plain = text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    List<String> lines = new ArrayList<>();
    for (int from = 0; from < plain.length(); ) {
      int end = plain.indexOf('\n', from);
      int to = end < 0 ? plain.length() : end;
      lines.add(plain.substring(from, to).stripTrailing());
      from = to + 1;
    }
    return lines;
  }

  static void print(String text, boolean isError) {
    if (SHOWN.length() < KEPT) {
      String kept = text.length() > KEPT ? text.substring(0, KEPT) : text;
      SHOWN.append(kept);
      if (!isError) {
        OUT.append(kept);
        if (tracing && !inOtherStage()) {
          OWN.append(kept);
        }
      }
    }
    Meter.charge(text.length());
  }

  private static boolean inOtherStage() {
    Sandbox sandbox = Sandbox.current();
    return sandbox.frames(new Throwable().getStackTrace()).stream()
        .anyMatch(
            frame ->
                frame.getMethodName().equals("<clinit>") || sandbox.otherStage(frame).isPresent());
  }

  static void typed(String line) {
    // At a terminal, the Enter key ends the prompt's line.
    if (!OUT.isEmpty() && OUT.charAt(OUT.length() - 1) != '\n') {
      OUT.append('\n');
    }
    READS.add(OUT.length());
    SHOWN.append(line).append('\n');
  }

  static boolean isKeyboard(Scanner scanner) {
    return keyboard != null && scanner.equals(keyboard.scanner());
  }

  static boolean isFlooded() {
    return SHOWN.length() > FLOOD;
  }
}
