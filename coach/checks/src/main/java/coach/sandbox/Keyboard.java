package coach.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.regex.Pattern;

/** Types one line each time that its scanner asks, and stops code that asks for one too many. */
final class Keyboard implements Readable, Closeable {

  private final Sandbox sandbox;
  private final Scanner scanner = new Scanner(this);
  private final Pattern delimiter = scanner.delimiter();
  private final Locale locale = scanner.locale();
  private List<String> lines = List.of();
  private Runnable whenAsked = () -> {};
  private int next;
  private boolean closed;
  private boolean buffered;
  private ByteBuffer unreadBytes = ByteBuffer.allocate(0);

  Keyboard(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  Scanner typing(List<String> typed, Runnable asked) {
    lines = typed;
    whenAsked = asked;
    next = 0;
    return scanner;
  }

  @Override
  public int read(CharBuffer buffer) {
    buffered = true;
    String line = type();
    buffer.put(line).put('\n');
    return line.length() + 1;
  }

  /** For {@code System.in}: what is left of the last line, or else the next. */
  ByteBuffer bytes() throws IOException {
    if (closed) {
      throw new IOException("Stream closed");
    } else if (!unreadBytes.hasRemaining()) {
      buffered = true;
      unreadBytes = ByteBuffer.wrap((type() + "\n").getBytes(UTF_8));
    }
    return unreadBytes;
  }

  List<String> lines() {
    return lines;
  }

  /** What the scanner's own method gives. While it holds no text, its patterns can be spared. */
  String nextLine() {
    return buffered || closed ? scanner.nextLine() : type();
  }

  private String type() {
    if (unread() == 0) {
      sandbox.scope().probe().askedForMore();
    }
    whenAsked.run();
    if (unread() == 0) {
      throw sandbox.meter.stop(Stop.Reason.MORE_INPUT);
    }
    // Never the test's own literal, which == would take for the learner's.
    String line = String.valueOf(lines.get(next++).toCharArray());
    sandbox.console.typed(line);
    return line;
  }

  @Override
  public void close() {
    closed = true;
  }

  /** If so it can serve again: making a scanner takes longer than a whole turn. */
  boolean isAsNew() {
    return !buffered
        && !closed
        && scanner.delimiter().equals(delimiter)
        && scanner.locale().equals(locale)
        && scanner.radix() == 10;
  }

  boolean feeds(Scanner other) {
    return scanner.equals(other);
  }

  int unread() {
    return lines.size() - next;
  }

  boolean isClosed() {
    return closed;
  }
}
