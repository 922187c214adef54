package tictactoe.objects.steps;

import static org.assertj.core.api.Assertions.assertThat;

import coach.sandbox.Console;
import io.cucumber.java.en.Then;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The steps about what a person is told: prompts, boards, complaints and verdicts. */
public class ConsoleSteps {
  private static final Pattern VERDICT =
      Pattern.compile("Game over\\. (. won!|It's a draw\\. Play again\\.)");

  @Then("the output is")
  public void theOutputIs(String text) {
    assertThat(String.join("\n", Console.ownLines())).as("the output").isEqualTo(text);
  }

  @Then("the output includes {string}")
  public void theOutputIncludes(String text) {
    assertThat(String.join("\n", Console.printedLines())).as("the output").contains(text);
  }

  @Then("the prompt was")
  public void thePromptWas(String prompt) {
    assertThat(Console.printedBetweenReads().get(0)).as("the prompt").contains(prompt);
  }

  @Then("the only verdict is {string}")
  public void theOnlyVerdictIs(String verdict) {
    String output = String.join("\n", Console.printedLines());
    var verdicts = VERDICT.matcher(output).results().map(MatchResult::group);
    assertThat(verdicts).as("the verdicts printed").containsExactly(verdict);
  }

  // Any other exception passes through, so that it is reported with the line that threw it.
  static String messageThrownBy(Runnable call) {
    try {
      call.run();
    } catch (IllegalArgumentException e) {
      return e.getMessage();
    }
    throw new AssertionError("Expected an IllegalArgumentException, but nothing was thrown.");
  }
}
