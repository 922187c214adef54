package coach.check;

import static java.util.stream.Collectors.joining;

import coach.sandbox.Console;
import coach.verdict.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines of output, as an answer. */
public record Printed(List<String> lines) implements Explainable {
  private static final int MOST_LINES = 8;
  private static final int MOST_COLUMNS = 60;

  /** What the action prints, but for what the members of other stages print within it. */
  public static Printed by(Runnable action) {
    action.run();
    return new Printed(Console.ownLines());
  }

  /** Both texts with their spaces made visible, and a pointer to where they first differ. */
  String against(Printed given) {
    int line = firstDifference(given);
    String want = lineAt(line);
    String got = given.lineAt(line);
    String caret = " ".repeat(Math.min(mismatch(want, got), MOST_COLUMNS)) + "^";
    if (lines.size() == 1 && given.lines.size() == 1) {
      return "expected     "
          + visible(want)
          + "\nyou printed  "
          + visible(got)
          + "\n             "
          + caret;
    }
    String both = Text.beside("expected\n" + visible(), "you printed\n" + given.visible(), 5);
    List<String> rows = new ArrayList<>(both.lines().map(row -> Text.cut(row, 64)).toList());
    if (line + 1 < rows.size()) {
      rows.set(line + 1, rows.get(line + 1) + "   <- here");
    }
    return Text.prefix("  ", String.join("\n", rows) + "\n(each · is a space)");
  }

  @Override
  public @Nullable String difference(Object other) {
    Printed given = (Printed) other;
    String want = String.join("\n", lines);
    String got = String.join("\n", given.lines);
    int line = firstDifference(given);
    if (got.isBlank()) {
      return "Nothing that can be seen was printed. Use System.out.println to put text on the screen.";
    } else if (got.contains("Optional[") || got.contains("Optional.empty")) {
      return "You printed the Optional itself. Take the value out of it first.";
    } else if (got.matches("(?s).*[\\w;]@[0-9a-f]{5,8}\\b.*")) {
      return "Text with an @ in it is what Java prints for a whole array or object. Print what it holds instead.";
    } else if (want.equalsIgnoreCase(got)) {
      return "The difference is only in capital and small letters.";
    } else if (want.replace(" ", "").equals(got.replace(" ", ""))) {
      return "The difference is only in the spaces.";
    } else if (want.replaceAll("\\s", "").equals(got.replaceAll("\\s", ""))) {
      return "The text is right, but the lines end in other places. println ends a line, and print does not.";
    } else if (lines.size() != given.lines.size()) {
      return "You print "
          + Text.count(given.lines.size(), "line")
          + " where there should be "
          + lines.size()
          + ".";
    }
    int extra = given.lineAt(line).length() - lineAt(line).length();
    boolean sameStart =
        given.lineAt(line).startsWith(lineAt(line)) || lineAt(line).startsWith(given.lineAt(line));
    return sameStart
        ? "Line "
            + (line + 1)
            + " is "
            + Text.count(Math.abs(extra), "character")
            + " too "
            + (extra > 0 ? "long." : "short.")
        : null;
  }

  private int firstDifference(Printed given) {
    return Arrays.mismatch(lines.toArray(), given.lines.toArray());
  }

  private static int mismatch(String one, String other) {
    return Math.max(0, Arrays.mismatch(one.toCharArray(), other.toCharArray()));
  }

  private String lineAt(int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  private String visible() {
    String shown = lines.stream().limit(MOST_LINES).map(Printed::visible).collect(joining("\n"));
    return lines.isEmpty()
        ? "(nothing)"
        : shown + (lines.size() > MOST_LINES ? "\n(and more)" : "");
  }

  private static String visible(String line) {
    return line.isEmpty()
        ? "(empty line)"
        : Text.cut(Text.safe(line).replace(' ', '·'), MOST_COLUMNS);
  }

  @Override
  public String toString() {
    return visible();
  }
}
