package coach.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The screen and the keyboard that a learner's code has while it is checked. Tests and steps use
 * the static methods, which speak of the sandbox that they run in.
 */
public final class Console {
  /** Follows each typed line in {@link #shown}. */
  public static final String TYPED = "   <- typed";

  private static final int KEPT = 1_000_000;
  private static final int FLOOD = 100_000;

  /** Far more than a screen shows of what was printed. */
  private static final int PLENTY = 4_000;

  /** Less than any endless recursion prints before the stack is full. */
  private static final int BEGINNING = 800;

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(\\[[ZBCSIJFD]|[\\w$]\\.[A-Z][\\w$]{0,80}?;?)(?:\\$\\$Lambda[$\\d]*/\\w+)?@[0-9a-f]{1,8}\\b");

  private final Sandbox sandbox;
  private final StringBuilder out = new StringBuilder();
  private final StringBuilder own = new StringBuilder();
  private final StringBuilder shown = new StringBuilder();
  private final List<Integer> reads = new ArrayList<>();
  private boolean tellsWhoPrints;
  private boolean ownWasRead;
  private boolean isTerminal;
  private @Nullable Keyboard keyboard;
  private @Nullable Keyboard spare;

  Console(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  private static Console current() {
    return Sandbox.current().console;
  }

  /** The JDK shows an array, and some objects, with an address that differs from run to run. */
  public static String withoutAddresses(String text) {
    return text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("$1@1a2b3c");
  }

  /** A scanner on which these lines are typed, each only when it is asked for. */
  public static Scanner typing(List<String> lines) {
    return typing(lines, () -> {});
  }

  /** The same, with something to do each time that a line is asked for. */
  public static Scanner typing(List<String> lines, Runnable whenAsked) {
    Console console = current();
    console.keyboard = console.spare == null ? new Keyboard(console.sandbox) : console.spare;
    console.spare = null;
    return console.keyboard.typing(lines, whenAsked);
  }

  /**
   * The same at a terminal, where the lines also reach {@code System.in}, and errors are seen too.
   */
  public static Scanner atATerminal(List<String> lines) {
    current().isTerminal = true;
    return typing(lines);
  }

  /** The lines that are there to be typed. */
  public static List<String> toBeTyped() {
    Keyboard keyboard = current().keyboard;
    return keyboard == null ? List.of() : keyboard.lines();
  }

  @Nullable Keyboard standardInput() {
    return isTerminal ? keyboard : null;
  }

  public static int unread() {
    Keyboard keyboard = current().keyboard;
    return keyboard == null ? 0 : keyboard.unread();
  }

  public static boolean wasClosed() {
    Keyboard keyboard = current().keyboard;
    return keyboard != null && keyboard.isClosed();
  }

  /** All that went to {@code System.out}, without the spaces at the ends of lines. */
  public static List<String> printedLines() {
    return lines(current().out.toString());
  }

  /** The same, without what the members of other stages printed. A dialogue owns all of it. */
  public static List<String> ownLines() {
    return lines(ownText());
  }

  public static String ownText() {
    Console console = current();
    console.ownWasRead = true;
    return (console.tellsWhoPrints && console.keyboard == null ? console.own : console.out)
        .toString();
  }

  /** Whether this call's result might be another if the console had told who prints. */
  public static boolean matteredWhoPrints() {
    return current().ownWasRead && !current().tellsWhoPrints;
  }

  /** What was printed before the first line was read, then between each and the next. */
  public static List<String> printedBetweenReads() {
    Console console = current();
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int to : console.reads) {
      parts.add(console.out.substring(from, to));
      from = to;
    }
    parts.add(console.out.substring(from));
    return parts;
  }

  /**
   * What a terminal would show: both streams, and the typed lines. Of code that was stopped, only
   * the beginning: where it was cut off may vary.
   */
  public static String shown(boolean wasStopped) {
    StringBuilder all = current().shown;
    return wasStopped
        ? all.substring(0, Math.min(all.length(), BEGINNING))
        : all.substring(Math.max(0, all.length() - PLENTY));
  }

  public static String shown() {
    Stop stop = Sandbox.current().stopped();
    return shown(stop != null || current().shown.length() > PLENTY);
  }

  /** Written out, because it is called for every entry of every dialogue. */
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

  /** The last input's scanner may serve the next, unless a static field could still hold it. */
  void keepScanner() {
    if (keyboard != null && sandbox.code().isStateless() && keyboard.isAsNew()) {
      spare = keyboard;
    }
  }

  void clear(boolean tellWhoPrints) {
    if (!shown.isEmpty()) {
      out.setLength(0);
      own.setLength(0);
      shown.setLength(0);
      reads.clear();
    }
    tellsWhoPrints = tellWhoPrints;
    ownWasRead = false;
    isTerminal = false;
    keyboard = null;
  }

  void println(String text, boolean isError) {
    print(text, isError);
    if (tellsWhoPrints && keyboard == null) {
      print("\n", isError);
    } else if (shown.length() < KEPT) {
      shown.append('\n');
      sandbox.scope().probe().printed("\n");
      if (!isError || isTerminal) {
        out.append('\n');
      }
    }
  }

  void print(String text, boolean isError) {
    if (shown.length() < KEPT) {
      String kept = withoutAddresses(text.length() > KEPT ? text.substring(0, KEPT) : text);
      shown.append(kept);
      sandbox.scope().probe().printed(kept);
      if (!isError || isTerminal) {
        out.append(kept);
        if (tellsWhoPrints
            && own.length() < PLENTY
            && !isFlooded()
            && keyboard == null
            && !sandbox.frames().isInOtherStage()) {
          own.append(kept);
        }
      }
    }
    sandbox.meter.charge(text.length());
  }

  void typed(String line) {
    // At a terminal, the Enter key ends the prompt's line.
    if (!out.isEmpty() && out.charAt(out.length() - 1) != '\n') {
      out.append('\n');
    }
    reads.add(out.length());
    shown.append(line).append(TYPED).append('\n');
    sandbox.scope().probe().typed(line);
  }

  @Nullable Keyboard keyboardOf(Scanner scanner) {
    return keyboard != null && keyboard.feeds(scanner) ? keyboard : null;
  }

  boolean isFlooded() {
    return shown.length() > FLOOD;
  }

  /** Nobody reads what a search prints as it goes, once there is plenty. */
  boolean isIgnored() {
    return shown.length() > PLENTY && sandbox.meter.limit() > Meter.LIMIT && keyboard == null;
  }
}
