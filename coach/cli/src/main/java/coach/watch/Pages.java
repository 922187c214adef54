package coach.watch;

import coach.course.Text;
import coach.result.Verdict;
import coach.workspace.Hints;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which page watch mode shows, after each key and each piece of news. It knows no terminal. */
final class Pages implements View {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

  private enum Showing {
    VERDICT,
    LIST,
    HINT,
    TRACE,
    REMARKS,
    TROUBLE
  }

  private final Hints hints;
  private final Runnable redraw;
  private @Nullable State state;
  private Showing showing = Showing.VERDICT;
  private Page page = Page.waiting();
  private String status = "";
  private boolean isAwaited;
  private int hint;
  private int scroll;

  Pages(Hints hints, Runnable redraw) {
    this.hints = hints;
    this.redraw = redraw;
  }

  synchronized List<String> lines(int columns, int rows) {
    scroll = Math.max(0, Math.min(scroll, page.overflow(columns, rows)));
    return page.lines(columns, rows, scroll, status);
  }

  synchronized boolean isDone() {
    return state != null && state.focus() == null;
  }

  synchronized void press(int key) {
    State now = state;
    if (now != null) {
      switch (key) {
        case 'j' -> scroll++;
        case 'k' -> scroll--;
        case 'h' -> now.screen().current().ifPresent(verdict -> hint(now, verdict));
        case 'l' -> turnTo(showing == Showing.LIST ? Showing.VERDICT : Showing.LIST, now);
        case 'v' -> turnTo(Showing.REMARKS, now);
        case '\r', '\n', '\033' -> turnTo(Showing.VERDICT, now);
        default -> {}
      }
    }
    redraw.run();
  }

  /**
   * The first press shows the last hint that was seen. Only a press on that one gives a new one.
   */
  private void hint(State now, Verdict verdict) {
    List<String> all =
        Hints.all(verdict).isEmpty() ? List.of(Hints.none(verdict.stage())) : Hints.all(verdict);
    hint =
        showing == Showing.HINT
            ? (hint + 1) % all.size()
            : Math.max(0, hints.seen(verdict.stage()) - 1);
    hints.markSeen(verdict.stage(), hint + 1);
    turnTo(Showing.HINT, Page.hint(now, all.get(hint), hint == all.size() - 1));
  }

  private void turnTo(Showing next, State now) {
    Verdict passed = now.screen().lastPassed().orElse(null);
    if (next == Showing.REMARKS && passed != null) {
      turnTo(next, Page.remarks(passed));
    } else {
      turnTo(
          next == Showing.LIST ? next : Showing.VERDICT,
          next == Showing.LIST ? Page.list(now) : Page.of(now));
    }
  }

  private void turnTo(Showing next, Page shown) {
    scroll = next == showing && next != Showing.HINT ? scroll : 0;
    showing = next;
    page = shown;
  }

  @Override
  public synchronized void checking() {
    isAwaited = true;
    status = state == null ? "" : "Checking...";
    redraw.run();
  }

  /** A new verdict turns back to the main page. The same one leaves the reader where they are. */
  @Override
  public synchronized void show(State next) {
    boolean hasMoved = state == null || !Objects.equals(state.focus(), next.focus());
    boolean isNew = hasMoved || (isAwaited && !next.isRepeat());
    if (isAwaited || hasMoved) {
      status =
          "Checked "
              + TIME.format(LocalTime.now(java.time.ZoneId.systemDefault()))
              + (isNew ? "." : ": still the same.");
    }
    boolean isStale = isAwaited && showing == Showing.TRACE;
    state = next;
    isAwaited = false;
    if (isNew || isStale || showing == Showing.TROUBLE) {
      scroll = 0;
      turnTo(showing == Showing.REMARKS && !hasMoved ? showing : Showing.VERDICT, next);
    } else if (showing != Showing.HINT && showing != Showing.TRACE) {
      turnTo(showing, next);
    }
    redraw.run();
  }

  @Override
  public synchronized void trace(String text) {
    if (state != null) {
      turnTo(Showing.TRACE, Page.trace(state, text));
      redraw.run();
    }
  }

  @Override
  public synchronized void trouble(String words) {
    status = "";
    turnTo(Showing.TROUBLE, new Page(Text.wrap(words), "", "", "r run again   q quit"));
    redraw.run();
  }
}
