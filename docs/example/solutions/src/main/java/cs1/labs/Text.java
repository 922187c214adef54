package cs1.labs;

/** Exercises on text. */
public class Text {
  /** Stage 1. Counts the letters a, e, i, o and u, small or capital. */
  public static int countVowels(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = Character.toLowerCase(text.charAt(i));
      if ("aeiou".indexOf(letter) >= 0) {
        count++;
      }
    }
    return count;
  }

  /** Stage 2. Gives the first character of each word, as a capital. Spaces part the words. */
  public static String initials(String name) {
    String initials = "";
    for (int i = 0; i < name.length(); i++) {
      boolean afterGap = i == 0 || name.charAt(i - 1) == ' ';
      if (afterGap && name.charAt(i) != ' ') {
        initials += Character.toUpperCase(name.charAt(i));
      }
    }
    return initials;
  }
}
