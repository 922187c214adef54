package coach.screen;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import coach.result.Comparison;
import coach.result.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out what was expected against what came. */
final class SideBySide {
  private static final int MOST_LINES = 8;
  private static final int MOST_COLUMNS = 60;
  private static final int LONGEST = 190;
  private static final int LABEL = 10;

  private SideBySide() {}

  static String of(Comparison comparison) {
    String before = Text.wrap(comparison.before());
    String both = values(comparison.expected(), comparison.actual());
    return (before + "\n" + both + "\n\n" + comparison.after()).replaceAll("^\n+|\n+$", "");
  }

  private static String values(@Nullable Value want, @Nullable Value got) {
    if (got == null) {
      return "";
    } else if (want != null && want.kind() == got.kind() && got.kind() == Value.Kind.PRINTED) {
      return printed(want.lines(), got.lines());
    } else if (want != null && want.kind() == got.kind() && got.kind() == Value.Kind.PICTURE) {
      return Text.prefix("  ", String.join("\n", columns(want.text(), "yours", got.text())));
    }
    boolean isValue = got.kind() != Value.Kind.THROWN && got.kind() != Value.Kind.STOPPED;
    return (want == null ? "" : row(Colour.GREEN.on("expected"), text(want)) + "\n")
        + row(Colour.RED.on(isValue ? "you gave" : "your code"), text(got));
  }

  /** A label and its text, which may go on over more lines. */
  static String row(String label, String text) {
    String lines =
        text.lines().limit(12).map(line -> Text.cut(line, LONGEST)).collect(joining("\n"));
    return label
        + " ".repeat(LABEL - Colour.strip(label).length())
        + Text.wrap(lines, Text.WIDTH - LABEL).replace("\n", "\n" + " ".repeat(LABEL));
  }

  /** Both texts with their spaces made visible, and a pointer to where they first differ. */
  private static String printed(List<String> want, List<String> got) {
    int alike = Arrays.mismatch(want.toArray(), got.toArray()) - MOST_LINES / 2;
    if (alike >= MOST_LINES / 2 - 1) {
      return printed(from(alike, want), from(alike, got));
    }
    if (want.size() == 1 && got.size() == 1) {
      int column =
          Math.max(0, Arrays.mismatch(want.get(0).toCharArray(), got.get(0).toCharArray()));
      return Colour.GREEN.on("expected")
          + "     "
          + visible(want)
          + "\n"
          + Colour.RED.on("you printed")
          + "  "
          + visible(got)
          + "\n"
          + " ".repeat(13 + Math.min(column, MOST_COLUMNS))
          + "^";
    }
    List<String> rows = columns(visible(want), "you printed", visible(got));
    int row = Arrays.mismatch(want.toArray(), got.toArray()) + 1;
    if (row > 0 && row < rows.size()) {
      rows.set(row, rows.get(row) + "   <- here");
    }
    return Text.prefix("  ", String.join("\n", rows) + "\n(each · is a space)");
  }

  private static List<String> from(int line, List<String> all) {
    return Stream.concat(Stream.of("..."), all.stream().skip(line)).toList();
  }

  private static List<String> columns(String want, String label, String got) {
    String expected = "expected";
    List<String> rows =
        new ArrayList<>(
            Text.beside(expected + "\n" + want, label + "\n" + got, 5)
                .lines()
                .map(row -> Text.cut(row, 64))
                .toList());
    int width = (expected + "\n" + want).lines().mapToInt(String::length).max().orElseThrow() + 5;
    rows.set(
        0,
        Colour.GREEN.on(expected) + " ".repeat(width - expected.length()) + Colour.RED.on(label));
    return rows;
  }

  private static String text(Value value) {
    return value.kind() == Value.Kind.PRINTED ? visible(value.lines()) : value.text();
  }

  private static String visible(List<String> lines) {
    String shown =
        lines.stream()
            .limit(MOST_LINES)
            .map(
                line ->
                    line.isEmpty()
                        ? "(empty line)"
                        : Text.cut(line.replace(' ', '·'), MOST_COLUMNS))
            .collect(joining("\n"));
    return lines.isEmpty()
        ? "(nothing)"
        : shown + (lines.size() > MOST_LINES ? "\n(and more)" : "");
  }
}
