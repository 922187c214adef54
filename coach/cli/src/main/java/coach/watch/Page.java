package coach.watch;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Status;
import coach.result.Verdict;
import coach.screen.Colour;
import coach.screen.Message;
import coach.screen.RemarkText;
import coach.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Fits what is to be shown into the terminal: a heading, a body that can scroll, and a foot.
 *
 * @param showsPrinted whether the body ends with what the learner's code printed
 */
record Page(String head, String body, String foot, String keys, boolean showsPrinted) {
  private static final String BACK = "Enter back   q quit";
  private static final int LEAST_BODY = 6;

  Page(String head, String body, String foot, String keys) {
    this(head, body, foot, keys, false);
  }

  static Page waiting() {
    return new Page("Checking your code...", "", "", "q quit");
  }

  static Page of(State state) {
    Screen screen = state.screen();
    Verdict current = screen.current().orElse(null);
    boolean hasRun =
        current != null && current.status() == Status.FAILED && !current.stage().isTesting();
    boolean hasRemarks =
        screen.lastPassed().filter(verdict -> !verdict.remarks().isEmpty()).isPresent();
    String keys =
        (hasRun ? "t trace  " : hasRemarks ? "v tidy  " : "")
            + "h hint  l list  r run again  q quit";
    String news = state.news().isEmpty() ? screen.cheer() : state.news();
    return new Page(
        (news + "\n" + screen.heading()).strip(),
        screen.body(),
        current == null ? "" : Text.prefix("  ", screen.places()),
        keys,
        current != null && !Message.of(current).only(Message.Role.PRINTED).paragraphs().isEmpty());
  }

  static Page hint(State state, String hint, boolean isLast) {
    return new Page(
        state.screen().heading(),
        Text.prefix("  ", hint),
        "",
        (isLast ? "h first hint   " : "h next hint   ") + BACK);
  }

  static Page list(State state) {
    List<Verdict> known =
        state.chosen().stream().map(state.verdicts()::get).filter(Objects::nonNull).toList();
    return new Page(state.screen().heading(), Listing.inColumns(known), "", BACK);
  }

  static Page trace(State state, String trace) {
    return new Page(state.screen().heading(), trace, "", BACK);
  }

  /** For staying with a stage that passes. */
  static Page remarks(Verdict passed) {
    String all = passed.remarks().stream().map(RemarkText::of).collect(joining("\n\n"));
    return new Page(
        Colour.GREEN.on(passed.stage().title() + " passes.")
            + " Tidy it if you like: each save is still checked.",
        Text.prefix("  ", all.isEmpty() ? "No remarks. That reads well!" : all),
        "",
        BACK);
  }

  /** How far the body can be scrolled. */
  int overflow(int columns, int rows) {
    return Math.max(0, bodyLines(columns, rows).size() - room(rows));
  }

  /** Exactly as many lines as there are rows, none of them too wide. */
  List<String> lines(int columns, int rows, int scroll, String status) {
    List<String> lines = new ArrayList<>(head.lines().toList());
    lines.add(
        scroll > 0
            ? Colour.YELLOW.on("  (Press Up for " + Text.count(scroll, "more line") + ".)")
            : "");
    List<String> all = bodyLines(columns, rows);
    all.stream().skip(scroll).limit(room(rows)).forEach(lines::add);
    int below = overflow(columns, rows) - scroll;
    if (below > 0) {
      // The sign takes the place of the gap above the foot, or else of the body's last line.
      lines.subList(lines.size() - (hasFoot(rows) ? 0 : 1), lines.size()).clear();
      lines.add(
          Colour.YELLOW.on(
              "  (Press Down for "
                  + Text.count(below + (hasFoot(rows) ? 0 : 1), "more line")
                  + hidden()
                  + ".)"));
    } else if (hasFoot(rows)) {
      lines.add("");
    }
    lines.addAll(hasFoot(rows) ? foot.lines().toList() : List.of());
    while (lines.size() < rows - 1) {
      lines.add("");
    }
    String last = Colour.BOLD.on(status) + (status.isEmpty() ? "" : "  ") + Colour.CYAN.on(keys);
    return Stream.concat(lines.stream().limit(rows - 1L), Stream.of(last))
        .map(line -> fits(line, columns) ? line : Text.cut(Colour.strip(line), columns))
        .toList();
  }

  /** What was printed is the last paragraph of a message, and so the first to be out of sight. */
  private String hidden() {
    return showsPrinted ? ", ending with what your code printed" : "";
  }

  /** Where the body is too long, its blank lines go first. */
  private List<String> bodyLines(int columns, int rows) {
    List<String> all =
        body.lines()
            .flatMap(
                line ->
                    fits(line, columns)
                        ? Stream.of(line)
                        : Text.wrap(Colour.strip(line), Math.max(columns, 10)).lines())
            .toList();
    return all.size() <= room(rows) ? all : all.stream().filter(line -> !line.isBlank()).toList();
  }

  private static boolean fits(String line, int columns) {
    return Colour.strip(line).length() <= columns;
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
