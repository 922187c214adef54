package coach.watch;

import java.util.function.Consumer;

/** Watch mode where there is no terminal: each verdict is added below the last. */
public final class PlainView implements View {
  private final Consumer<String> print;
  private String last = "";
  private boolean isAwaited;

  public PlainView(Consumer<String> print) {
    this.print = print;
  }

  @Override
  public synchronized void checking() {
    isAwaited = true;
    print.accept("Checking...\n");
  }

  @Override
  public synchronized void show(State state) {
    if (state.isRepeat() && isAwaited) {
      print.accept("Checked, and still the same.\n\n");
      last = state.text();
    }
    isAwaited = false;
    append(state.text());
  }

  @Override
  public void trace(String text) {
    append(text);
  }

  @Override
  public void trouble(String words) {
    append(words);
  }

  private synchronized void append(String text) {
    if (!text.equals(last)) {
      last = text;
      print.accept(text.stripTrailing() + "\n\n");
    }
  }
}
