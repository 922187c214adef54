package coach.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code System.out} or {@code System.err}, and passes text to the console. */
final class Tap extends PrintStream {
  private final boolean isError;

  Tap(boolean isError) {
    super(OutputStream.nullOutputStream(), false, UTF_8);
    this.isError = isError;
  }

  // Strings skip the encoder: it is slow, and a stack overflow inside it would leave text behind.
  @Override
  public void print(@Nullable String text) {
    Sandbox.current().console.print(String.valueOf(text), isError);
  }

  @Override
  public void print(char character) {
    print(String.valueOf(character));
  }

  @Override
  public void print(@Nullable Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void println(@Nullable String text) {
    Sandbox.current().console.println(String.valueOf(text), isError);
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void write(int oneByte) {
    print((char) (oneByte & 0xff));
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    print(new String(bytes, offset, length, UTF_8));
  }

  @Override
  public void close() {
    // The next call needs it too.
  }
}
