package coach.watch;

import static java.util.stream.Collectors.joining;

import coach.course.Assignment;
import coach.course.Stage;
import coach.engine.Engine;
import coach.screen.Display;
import coach.workspace.Hints;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;

/** Watch mode on a terminal: one screen, redrawn in place, and a few keys. */
public final class Tui {
  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;
  private static final int ESCAPE = 27;
  private static final String NO_WRAP = "\033[?7l";
  private static final String WRAP = "\033[?7h";

  private final Terminal terminal;
  private final Display display;
  private final Pages pages;
  private boolean closed;

  private Tui(Terminal terminal, Display display, Hints hints) {
    this.terminal = terminal;
    this.display = display;
    this.pages = new Pages(hints, this::draw);
  }

  /** Runs until the learner quits, and tells whether every chosen stage passed by then. */
  public static boolean watch(
      Workspace workspace,
      Engine engine,
      List<Stage> chosen,
      Assignment assignment,
      Display display)
      throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      Tui tui = new Tui(terminal, display, new Hints(workspace));
      Attributes before = terminal.enterRawMode();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> tui.restore(before)));
      try (Watcher watcher = new Watcher(workspace, engine, chosen, assignment, tui.pages)) {
        tui.open();
        watcher.start();
        tui.readKeys(watcher);
        return tui.pages.isDone();
      } finally {
        tui.restore(before);
      }
    }
  }

  private void open() {
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false); // Ctrl-C is a key, and spares the worker.
    terminal.setAttributes(raw);
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.cursor_invisible);
    terminal.writer().print(NO_WRAP);
    terminal.handle(Terminal.Signal.WINCH, signal -> draw());
    draw();
  }

  private void restore(Attributes before) {
    synchronized (pages) {
      if (!closed) {
        closed = true;
        terminal.writer().print(WRAP);
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
        terminal.setAttributes(before);
      }
    }
  }

  private void readKeys(Watcher watcher) throws IOException {
    NonBlockingReader keys = terminal.reader();
    for (int key = keys.read();
        key >= 0 && key != 'q' && key != CTRL_C && key != CTRL_D;
        key = keys.read()) {
      if (key == ESCAPE && keys.read(50) >= 0) {
        int arrow = keys.read(50);
        key = arrow == 'A' ? 'k' : arrow == 'B' ? 'j' : 0;
      } else if (key == 'r') {
        watcher.runAgain();
      } else if (key == 't') {
        watcher.trace();
      }
      pages.press(key);
    }
  }

  private void draw() {
    synchronized (pages) {
      if (!closed) {
        int columns = terminal.getColumns() > 0 ? terminal.getColumns() : 80;
        int rows = terminal.getRows() > 0 ? terminal.getRows() : 24;
        terminal
            .writer()
            .print(
                "\033[H\033[2K"
                    + pages.lines(columns, rows).stream()
                        .map(display::show)
                        .collect(joining("\r\n\033[2K")));
        terminal.flush();
      }
    }
  }
}
