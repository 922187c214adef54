package coach.cli;

/** Shows on a terminal how many are done, on one line that it clears at the end. */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;

  private final int total;
  private int done;

  ProgressBar(int total) {
    this.total = total;
    draw();
  }

  void step() {
    done++;
    draw();
  }

  private void draw() {
    int filled = WIDTH * done / total;
    show("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total);
  }

  @Override
  public void close() {
    show(" ".repeat(2 * WIDTH) + "\r");
  }

  private static void show(String line) {
    if (Out.isInteractive()) {
      Out.data("\r" + line);
    }
  }
}
