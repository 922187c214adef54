package tictactoe.project;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

record Square(int row, int column) {
  private static final Pattern FORM = Pattern.compile("([1-5])\\s+([1-4])");

  static Optional<Square> parse(String text) {
    Matcher m = FORM.matcher(text);
    if (!m.matches()) {
      return Optional.empty();
    }
    return Optional.of(new Square(Integer.parseInt(m.group(1)), Integer.parseInt(m.group(2))));
  }
}
