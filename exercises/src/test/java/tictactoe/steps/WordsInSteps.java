package tictactoe.steps;

import io.cucumber.java.ParameterType;
import java.util.List;
import java.util.regex.Pattern;
import tictactoe.objects.Position;

/** Turns the words of a step into values: each method here defines one {name} in braces. */
public class WordsInSteps {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
  private static final Pattern PAIR = Pattern.compile("(\\d+), (\\d+)");

  @ParameterType("is not|is")
  public boolean is(String words) {
    return words.equals("is");
  }

  @ParameterType("does not have|has not|has")
  public boolean has(String words) {
    return words.equals("has");
  }

  @ParameterType("[A-Z_]")
  public char mark(String letter) {
    return letter.charAt(0);
  }

  @ParameterType("\".*\"|nothing")
  public List<String> texts(String words) {
    return QUOTED.matcher(words).results().map(text -> text.group(1)).toList();
  }

  @ParameterType("(\\d), (\\d), (\\d)")
  public List<Integer> line(String first, String second, String third) {
    return List.of(Integer.valueOf(first), Integer.valueOf(second), Integer.valueOf(third));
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
