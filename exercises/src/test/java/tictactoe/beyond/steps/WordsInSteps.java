package tictactoe.beyond.steps;

import io.cucumber.java.ParameterType;
import java.util.List;
import java.util.regex.Pattern;
import tictactoe.objects.Position;

/** Turns the words of a step into values: each method here defines one {name} in braces. */
public class WordsInSteps {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
  private static final Pattern PAIR = Pattern.compile("(\\d+), (\\d+)");

  @ParameterType("[A-Z]")
  public char mark(String letter) {
    return letter.charAt(0);
  }

  @ParameterType("\".*\"")
  public List<String> texts(String words) {
    return QUOTED.matcher(words).results().map(text -> text.group(1)).toList();
  }

  @ParameterType("\\((-?\\d+), (-?\\d+)\\)")
  public Position position(String row, String column) {
    return new Position(Integer.parseInt(row), Integer.parseInt(column));
  }

  @ParameterType("\\(.*\\)|none")
  public List<Position> positions(String words) {
    return PAIR.matcher(words).results().map(p -> position(p.group(1), p.group(2))).toList();
  }
}
