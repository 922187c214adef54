package coach.sandbox;

import java.io.Closeable;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Scanner;

/** Types one line each time that its scanner asks, and stops code that asks for one too many. */
final class Keyboard implements Readable, Closeable {
  private final List<String> lines;
  private final Runnable whenAsked;
  private final Scanner scanner;
  private int next;
  private boolean closed;

  Keyboard(List<String> lines, Runnable whenAsked) {
    this.lines = lines;
    this.whenAsked = whenAsked;
    this.scanner = new Scanner(this);
  }

  @Override
  public int read(CharBuffer buffer) {
    whenAsked.run();
    if (unread() == 0) {
      throw Meter.stop(Stop.Reason.MORE_INPUT);
    }
    String line = lines.get(next++);
    Console.typed(line);
    buffer.put(line).put('\n');
    return line.length() + 1;
  }

  @Override
  public void close() {
    closed = true;
  }

  Scanner scanner() {
    return scanner;
  }

  int unread() {
    return lines.size() - next;
  }

  boolean isClosed() {
    return closed;
  }
}
