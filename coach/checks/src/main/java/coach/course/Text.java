package coach.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lays out plain text for a screen of 80 columns. */
public final class Text {
  /** What is left of a line after the margins. */
  public static final int WIDTH = 76;

  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF&&[^\\n]]");

  private Text() {}

  /** Spells out control characters. */
  public static String safe(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(escape(found.group().charAt(0))));
  }

  private static String escape(char control) {
    return control == '\t' ? "\\t" : String.format(Locale.ROOT, "\\u%04x", (int) control);
  }

  /** For a terminal without UTF-8. */
  public static String ascii(String text) {
    return text.replace('·', '.').replace('×', 'x').replaceAll("[^\\x00-\\x7f]", "?");
  }

  public static String wrap(String text) {
    return wrap(text, WIDTH);
  }

  /** Breaks long lines at spaces. */
  public static String wrap(String text, int width) {
    return text.lines()
        .map(
            line ->
                line.length() <= width
                    ? line
                    : line.replaceAll("(.{1," + width + "})(?: +|$)", "$1\n").stripTrailing())
        .collect(joining("\n"));
  }

  public static String prefix(String margin, String text) {
    return text.lines().map(line -> (margin + line).stripTrailing()).collect(joining("\n"));
  }

  public static String cut(String line, int width) {
    return line.length() <= width
        ? line
        : line.substring(0, Math.max(0, width - 3)) + ".".repeat(Math.min(3, width));
  }

  public static String pad(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  /** Sets two blocks of lines next to each other. */
  public static String beside(String left, String right, int gap) {
    List<String> lefts = left.lines().toList();
    List<String> rights = right.lines().toList();
    int width = lefts.stream().mapToInt(String::length).max().orElse(0) + gap;
    return IntStream.range(0, Math.max(lefts.size(), rights.size()))
        .mapToObj(i -> (pad(lineOf(lefts, i), width) + lineOf(rights, i)).stripTrailing())
        .collect(joining("\n"));
  }

  private static String lineOf(List<String> lines, int index) {
    return index < lines.size() ? lines.get(index) : "";
  }

  /** A number with commas, in any locale. */
  public static String number(long value) {
    return Long.toString(value).replaceAll("(?<=\\d)(?=(\\d{3})+$)", ",");
  }

  /** "1 line", or "2 lines". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }
}
