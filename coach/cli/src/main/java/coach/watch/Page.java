package coach.watch;

import coach.course.Text;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Fits what is to be shown into the terminal: a heading, a body that can scroll, and a foot. */
record Page(String head, String body, String foot, String keys) {
  Page {
    head = Colour.strip(head);
    body = Colour.strip(body);
    foot = Colour.strip(foot).replaceAll("\n *Stuck.*", "");
  }

  private static final String KEYS = "h hint   l list   r run again   q quit";
  private static final int LEAST_BODY = 6;

  static Page waiting() {
    return new Page("Checking your code...", "", "", "q quit");
  }

  static Page of(State state) {
    Screen screen = state.screen();
    String news = screen.cheer().isEmpty() ? state.news() : screen.cheer();
    String body = screen.body();
    String foot = screen.current().isEmpty() ? "" : Text.prefix("  ", screen.pointers());
    return new Page((news + "\n" + screen.heading()).strip(), body, foot, KEYS);
  }

  static Page hint(State state, String hint, boolean isLast) {
    return new Page(
        state.screen().heading(),
        Text.prefix("  ", hint),
        "",
        (isLast ? "h first hint" : "h next hint") + "   Enter back   q quit");
  }

  static Page list(State state) {
    List<Verdict> known =
        state.chosen().stream().map(state.verdicts()::get).filter(Objects::nonNull).toList();
    return new Page(state.screen().heading(), Listing.inColumns(known), "", "Enter back   q quit");
  }

  /** How far the body can be scrolled. */
  int overflow(int columns, int rows) {
    return Math.max(0, bodyLines(columns, rows).size() - room(rows));
  }

  /** Exactly as many lines as there are rows, none of them too wide. */
  List<String> lines(int columns, int rows, int scroll) {
    List<String> lines = new ArrayList<>(head.lines().toList());
    lines.add("");
    bodyLines(columns, rows).stream().skip(scroll).limit(room(rows)).forEach(lines::add);
    if (hasFoot(rows)) {
      lines.add("");
      lines.addAll(foot.lines().toList());
    }
    while (lines.size() < rows - 1) {
      lines.add("");
    }
    int below = overflow(columns, rows) - scroll;
    String more =
        below > 0
            ? "Down: " + Text.count(below, "more line") + "   "
            : scroll > 0 ? "Up: back to the top   " : "";
    return Stream.concat(lines.stream().limit(rows - 1L), Stream.of(more + keys))
        .map(line -> Text.cut(line, columns))
        .toList();
  }

  /** Where the body is too long, its blank lines go first. */
  private List<String> bodyLines(int columns, int rows) {
    List<String> all = Text.wrap(body, Math.max(columns, 10)).lines().toList();
    return all.size() <= room(rows) ? all : all.stream().filter(line -> !line.isBlank()).toList();
  }

  private int room(int rows) {
    return Math.max(1, rows - height(head) - 2 - (hasFoot(rows) ? height(foot) + 1 : 0));
  }

  private boolean hasFoot(int rows) {
    return !foot.isEmpty() && rows - height(head) - height(foot) - 3 >= LEAST_BODY;
  }

  private static int height(String text) {
    return (int) text.lines().count();
  }
}
