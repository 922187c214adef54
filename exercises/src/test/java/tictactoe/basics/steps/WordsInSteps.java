package tictactoe.basics.steps;

import io.cucumber.java.ParameterType;
import java.util.List;
import java.util.regex.Pattern;

/** Turns the words of a step into values: each method here defines one {name} in braces. */
public class WordsInSteps {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");

  @ParameterType("is not|is")
  public boolean is(String words) {
    return words.equals("is");
  }

  @ParameterType("\".*\"|nothing")
  public List<String> texts(String words) {
    return QUOTED.matcher(words).results().map(text -> text.group(1)).toList();
  }

  @ParameterType("(\\d), (\\d), (\\d)")
  public List<Integer> line(String first, String second, String third) {
    return List.of(Integer.valueOf(first), Integer.valueOf(second), Integer.valueOf(third));
  }
}
