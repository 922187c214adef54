package coach.intake;

import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that a browser would show for some HTML. */
final class WebPage {
  private static final Pattern START =
      Pattern.compile("(?i)\\s*+<(!doctype|!--|\\?xml|(html|head|body|meta|title|div|pre|p)\\b)");

  private static final Pattern UNSEEN =
      Pattern.compile("(?is)<!--.*?(?:-->|\\z)|<(script|style|title)\\b.*?(?:</\\1\\s*>|\\z)");

  /**
   * Narrow, so that {@code List<String>} and {@code i<n} outlive a page that did not escape them.
   */
  private static final Pattern TAG =
      Pattern.compile(
          "<[!?][^<>]*+>|</?([a-z][a-z0-9:-]*+|[A-Z][A-Z0-9]*+)"
              + "(?:\\s++[\\w:-]++(?:=(?:\"[^\"]*+\"|'[^']*+'|[^\\s<>\"']++))?)*+\\s*+/?>");

  private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,6}|#[xX]\\p{XDigit}{1,5}|\\w+);");

  private static final Map<String, String> NAMED =
      Map.of(
          "lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "nbsp", " ", "emsp", " ",
          "ensp", " ");

  private WebPage() {}

  static boolean isOne(String text) {
    return START.matcher(text).lookingAt();
  }

  static String text(String html) {
    String bare = TAG.matcher(UNSEEN.matcher(html).replaceAll("")).replaceAll(WebPage::lineEnd);
    return ENTITY.matcher(bare).replaceAll(entity -> Matcher.quoteReplacement(character(entity)));
  }

  private static String lineEnd(MatchResult tag) {
    String name = String.valueOf(tag.group(1)).toLowerCase(Locale.ROOT);
    boolean ends = tag.group().startsWith("</") && name.matches("p|div|pre|li|tr|h\\d");
    return ends || name.matches("br|pre") ? "\n" : "";
  }

  private static String character(MatchResult entity) {
    String name = entity.group(1);
    if (name.matches("#[xX].*")) {
      return Character.toString(Integer.parseInt(name.substring(2), 16));
    }
    return name.startsWith("#")
        ? Character.toString(Integer.parseInt(name.substring(1)))
        : NAMED.getOrDefault(name, entity.group());
  }
}
