package coach.check;

import coach.course.Text;
import coach.sandbox.Console;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines of output, as an answer.
 *
 * @param ended whether the last line has its line end
 */
public record Printed(List<String> lines, boolean ended) implements Explainable, Serializable {
  public Printed(List<String> lines) {
    this(lines, true);
  }

  /** What the action prints, but for what the members of other stages print within it. */
  public static Printed by(Runnable action) {
    int before = Console.ownText().length();
    action.run();
    String text = Console.ownText().substring(before);
    return new Printed(
        Console.lines(text), text.isEmpty() || text.endsWith("\n") || text.endsWith("\r"));
  }

  @Override
  public @Nullable String difference(Object other) {
    Printed given = (Printed) other;
    String want = String.join("\n", lines);
    String got = String.join("\n", given.lines);
    int line = firstDifference(given);
    if (lines.equals(given.lines)) {
      return "Your last line is not ended, so whatever is printed next would join it. println ends a line, and print does not.";
    } else if (got.isBlank()) {
      return "This call printed nothing that can be seen. Text gets to the screen when a System.out.println is reached.";
    } else if (got.contains("Optional[") || got.contains("Optional.empty")) {
      return "You printed the Optional itself. Take the value out of it first.";
    } else if (got.matches("(?s).*[\\w;]@[0-9a-f]{5,8}\\b.*")) {
      return "Text with an @ in it is what Java prints for a whole array or object. Print what it holds instead.";
    } else if (got.matches("(?s).*\\[.*, .*].*") && !want.contains("[")) {
      return "The brackets and commas are how Java writes a whole list or array. Print its items one by one instead.";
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

  private String lineAt(int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }
}
