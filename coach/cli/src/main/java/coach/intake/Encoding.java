package coach.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.source.SavedText;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the code page of a file that is not Unicode. It matters in East Asia, where a letter's
 * second byte can be that of a backslash, and so swallow a closing quote.
 *
 * @param name what to call the code page, or "" if it is one that needs no mention
 */
record Encoding(String text, String name) {
  private static final List<List<String>> EAST_ASIAN =
      List.of(
          List.of("windows-31j", "Shift-JIS"),
          List.of("GBK", "GBK"),
          List.of("x-windows-950", "Big5"),
          List.of("x-windows-949", "Korean Windows text"));

  private static final String ESCAPE = "\\\\(?:[btnfrs\"'\\\\]|[0-7]{1,3}|u+\\p{XDigit}{4})";

  /** A sound comment or literal; or else, as group 1, a character that Java would refuse. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "//[^\\r\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?|\"\"\""
              + ("|\"(?:[^\"\\\\\\r\\n]++|" + ESCAPE + ")*+\"")
              + ("|'(?:[^'\\\\]|" + ESCAPE + ")'")
              + "|([\"'\\\\]|[^\\p{ASCII}\\p{javaJavaIdentifierPart}])");

  private static final Pattern BROKEN_UNICODE =
      Pattern.compile("(?<!\\\\)\\\\u++(?!\\p{XDigit}{4})");

  /**
   * Of the readings that fit the bytes, the one that is soundest as Java. A tie goes to the West.
   */
  static Encoding of(byte[] bytes) {
    SavedText saved = SavedText.of(bytes);
    Encoding best = new Encoding(saved.text(), "");
    if (saved.charset().contains(UTF_8)) {
      return best;
    }
    for (List<String> page : EAST_ASIAN) {
      if (Charset.isSupported(page.get(0))) {
        Encoding other = new Encoding(new String(bytes, Charset.forName(page.get(0))), page.get(1));
        if (!other.text.contains("\uFFFD") && other.faults() < best.faults()) {
          best = other;
        }
      }
    }
    return best;
  }

  private long faults() {
    return TOKEN.matcher(text).results().filter(token -> token.group(1) != null).count()
        + BROKEN_UNICODE.matcher(text).results().count();
  }
}
