package coach.screen;

import java.util.regex.Pattern;

/**
 * Screens are always written in colour, which a {@link Display} that has none takes out again. A
 * learner's own escape codes are spelled out before they get here. Colour only repeats the words.
 */
public enum Colour {
  BOLD(1),
  RED(31),
  GREEN(32),
  YELLOW(33),
  CYAN(36);

  private static final Pattern CODE = Pattern.compile("\033\\[\\d+m");

  private final int code;

  Colour(int code) {
    this.code = code;
  }

  public String on(String text) {
    return "\033[" + code + "m" + text + "\033[0m";
  }

  public static String strip(String text) {
    return CODE.matcher(text).replaceAll("");
  }
}
