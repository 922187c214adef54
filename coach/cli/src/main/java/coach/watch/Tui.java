package coach.watch;

import coach.course.Stage;
import coach.course.Text;
import coach.engine.Engine;
import coach.screen.Colour;
import coach.screen.Display;
import coach.workspace.Hints;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** Watch mode on a terminal: one screen, redrawn in place, and a few keys. */
public final class Tui {
  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;
  private static final int ESCAPE = 27;
  private static final String NO_WRAP = "\033[?7l";
  private static final String WRAP = "\033[?7h";

  private final Terminal terminal;
  private final Display display;
  private final Hints hints;
  private @Nullable State state;
  private Page page = Page.waiting();
  private boolean listing;
  private List<String> hintsSeen = List.of();
  private int hint = -1;
  private int scroll;
  private boolean closed;

  private Tui(Terminal terminal, Display display, Hints hints) {
    this.terminal = terminal;
    this.display = display;
    this.hints = hints;
  }

  /** Runs until the learner quits, and tells whether every chosen stage passed by then. */
  public static boolean watch(
      Workspace workspace, Engine engine, List<Stage> chosen, Display display) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build()) {
      Tui tui = new Tui(terminal, display, new Hints(workspace));
      Attributes before = terminal.enterRawMode();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> tui.restore(before)));
      try (Watcher watcher = new Watcher(workspace, engine, chosen, tui::show, tui::trouble)) {
        tui.open();
        watcher.start();
        tui.readKeys(watcher);
        return tui.isDone();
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

  private synchronized void restore(Attributes before) {
    if (!closed) {
      closed = true;
      terminal.writer().print(WRAP);
      terminal.puts(Capability.cursor_normal);
      terminal.puts(Capability.exit_ca_mode);
      terminal.flush();
      terminal.setAttributes(before);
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
        trouble("Checking again...");
        watcher.runAgain();
      }
      press(key);
    }
  }

  private synchronized void press(int key) {
    if (state != null) {
      switch (key) {
        case 'j' -> scroll++;
        case 'k' -> scroll--;
        case 'h' -> nextHint(state);
        case 'l' -> turnTo(listing ? Page.of(state) : Page.list(state), !listing);
        case '\r', '\n', ESCAPE -> turnTo(Page.of(state), false);
        default -> {}
      }
    }
    draw();
  }

  /** Leafs through the hints that were seen before, and only then gives a new one. */
  private void nextHint(State now) {
    Stage stage = now.focus();
    if (stage != null) {
      int next = (hint + 1) % stage.hints().size();
      hintsSeen = next < hintsSeen.size() ? hintsSeen : hints.next(stage);
      next = hint < 0 ? hintsSeen.size() - 1 : next;
      turnTo(Page.hint(now, hintsSeen.get(next), next == stage.hints().size() - 1), false);
      hint = next;
    }
  }

  private void turnTo(Page next, boolean isList) {
    page = next;
    listing = isList;
    scroll = 0;
    hint = -1;
    hintsSeen = List.of();
  }

  /** A new verdict turns back to the main page. The same one leaves the reader where they are. */
  private synchronized void show(State next) {
    boolean isNew = state == null || !Page.of(state).equals(Page.of(next));
    state = next;
    if (listing && !isNew) {
      page = Page.list(next);
    } else if (isNew || (hint < 0 && !page.equals(Page.of(next)))) {
      turnTo(Page.of(next), false);
    }
    draw();
  }

  private synchronized void trouble(String words) {
    turnTo(new Page(Text.wrap(words), "", "", "r run again   q quit"), false);
    draw();
  }

  private synchronized boolean isDone() {
    return state != null && state.focus() == null;
  }

  private synchronized void draw() {
    if (!closed) {
      int columns = terminal.getColumns() > 0 ? terminal.getColumns() : 80;
      int rows = terminal.getRows() > 0 ? terminal.getRows() : 24;
      scroll = Math.max(0, Math.min(scroll, page.overflow(columns, rows)));
      List<String> lines =
          new ArrayList<>(
              display.show(String.join("\n", page.lines(columns, rows, scroll))).lines().toList());
      lines.set(lines.size() - 1, display.show(Colour.CYAN.on(lines.get(lines.size() - 1))));
      terminal.writer().print("\033[H\033[2K" + String.join("\r\n\033[2K", lines));
      terminal.flush();
    }
  }
}
