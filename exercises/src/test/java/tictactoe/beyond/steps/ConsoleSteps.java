package tictactoe.beyond.steps;

import static org.assertj.core.api.Assertions.assertThat;

import coach.sandbox.Console;
import io.cucumber.java.en.Then;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The steps about what a match prints. */
public class ConsoleSteps {
  private static final Pattern VERDICT =
      Pattern.compile("Game over\\. (. won!|It's a draw\\. Play again\\.)");

  @Then("the output includes {string}")
  public void theOutputIncludes(String text) {
    assertThat(String.join("\n", Console.printedLines())).as("the output").contains(text);
  }

  @Then("the only verdict is {string}")
  public void theOnlyVerdictIs(String verdict) {
    String output = String.join("\n", Console.printedLines());
    var verdicts = VERDICT.matcher(output).results().map(MatchResult::group);
    assertThat(verdicts).as("the verdicts printed").containsExactly(verdict);
  }
}
