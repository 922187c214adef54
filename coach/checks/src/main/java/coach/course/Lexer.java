package coach.course;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Hides parts of Java source behind spaces, so that everything else stays where it was. */
public final class Lexer {
  private static final Pattern NAME =
      Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

  private static final Pattern USE = Pattern.compile("(::\\s*+)?(" + NAME + ")(\\s*+\\()?");

  private static final Pattern LINE = Pattern.compile("([ \\t]*+)[^\\r\\n]*+(?:\\r\\n?|\\n|\\z)");

  private Lexer() {}

  /**
   * The text without its comments. Of a string or a char, only the opening quote is left. Of a
   * comment that is never closed, only its first line is hidden, and its opening is left.
   */
  public static String code(String text) {
    char[] code = text.toCharArray();
    int lastClose = text.lastIndexOf("*/");
    int at = 0;
    while (at < code.length) {
      int end = at + 1;
      if (text.startsWith("//", at)) {
        end = lineEnd(text, at);
        blank(code, at, end);
      } else if (at + 2 <= lastClose && text.startsWith("/*", at)) {
        end = text.indexOf("*/", at + 2) + 2;
        blank(code, at, end);
      } else if (text.startsWith("/*", at)) {
        end = lineEnd(text, at);
        blank(code, at + 2, end);
      } else if (code[at] == '"' || code[at] == '\'') {
        end = quoteEnd(text, at);
        blank(code, at + 1, end);
      }
      at = end;
    }
    return new String(code);
  }

  /** The code and its strings, without comments or spacing. */
  public static String gist(String text) {
    String code = code(text);
    StringBuilder gist = new StringBuilder();
    int at = 0;
    while (at < code.length()) {
      int end = "\"'".indexOf(code.charAt(at)) >= 0 ? quoteEnd(text, at) : at + 1;
      gist.append(
          Character.isWhitespace(code.charAt(at)) ? "" : text.substring(at, end).replace("\r", ""));
      at = end;
    }
    return gist.toString();
  }

  /** Where the string or char that begins here ends. A quote that is never closed hides nothing. */
  public static int quoteEnd(String text, int start) {
    String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : text.substring(start, start + 1);
    for (int at = start + quote.length();
        at < text.length();
        at += text.charAt(at) == '\\' ? 2 : 1) {
      if (text.startsWith(quote, at)) {
        return at + quote.length();
      } else if (quote.length() == 1 && isLineEnd(text.charAt(at))) {
        break;
      }
    }
    return start + 1;
  }

  public static Set<String> names(String code) {
    return NAME.matcher(code).results().map(MatchResult::group).collect(toSet());
  }

  /**
   * The same, with a parenthesis after each that is called: a field and a method may share a name.
   */
  public static Set<String> uses(String code) {
    return USE.matcher(code)
        .results()
        .map(use -> use.group(2) + (use.group(1) == null && use.group(3) == null ? "" : "("))
        .collect(toSet());
  }

  public static void blank(char[] code, int from, int to) {
    for (int at = from; at < to; at++) {
      code[at] = isLineEnd(code[at]) ? code[at] : ' ';
    }
  }

  public static int lineStart(String text, int position) {
    int at = position;
    while (at > 0 && !isLineEnd(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  public static int lineEnd(String text, int position) {
    int at = position;
    while (at < text.length() && !isLineEnd(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The number of the line that holds this position, from 1. */
  public static int line(String text, int position) {
    return (int) (text.substring(0, position) + ".").lines().count();
  }

  /** By the number of each line: the position of its first character that is no space. */
  public static int[] firstOfEachLine(String text) {
    return IntStream.concat(
            IntStream.of(0), LINE.matcher(text).results().mapToInt(line -> line.end(1)))
        .toArray();
  }

  /** How far the line that holds this position is indented. */
  public static int indent(String text, int position) {
    int start = lineStart(text, position);
    int width = 0;
    for (int at = start; at < text.length() && " \t".indexOf(text.charAt(at)) >= 0; at++) {
      width += text.charAt(at) == ' ' ? 1 : 4;
    }
    return width;
  }

  /** How many more braces are opened than closed. */
  public static int openBraces(String code) {
    return code.chars().map(next -> next == '{' ? 1 : next == '}' ? -1 : 0).sum();
  }

  private static boolean isLineEnd(char character) {
    return character == '\n' || character == '\r';
  }
}
