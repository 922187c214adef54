package coach.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Stands in for {@code System.in}. As a terminal does, it gives one line for each request. */
final class StandardInput extends InputStream {
  private static Keyboard keyboard() {
    Keyboard keyboard = Sandbox.current().console.standardInput();
    if (keyboard == null) {
      throw Sandbox.current().meter.stop(Stop.Reason.KEYBOARD);
    }
    return keyboard;
  }

  @Override
  public int read() throws IOException {
    return keyboard().bytes().get() & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    ByteBuffer line = keyboard().bytes();
    int count = Math.min(length, line.remaining());
    line.get(bytes, offset, count);
    return count;
  }

  @Override
  public void close() {
    Keyboard keyboard = Sandbox.current().console.standardInput();
    if (keyboard != null) {
      keyboard.close();
    }
  }
}
