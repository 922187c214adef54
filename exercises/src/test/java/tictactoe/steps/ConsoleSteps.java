package tictactoe.steps;

import static org.assertj.core.api.Assertions.assertThat;

import coach.sandbox.Console;
import io.cucumber.java.en.Then;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The steps about what was printed and what was read, which all the tracks share. */
public class ConsoleSteps {
  private static final Pattern VERDICT =
      Pattern.compile(
          "Congratulations .!|Cat's Game!|Game over\\. (. won!|It's a draw\\. Play again\\.)");

  @Then("it prints")
  @Then("the output is")
  public void itPrints(String text) {
    assertThat(String.join("\n", Console.ownLines())).as("the output").isEqualTo(text);
  }

  @Then("the output includes {string}")
  public void theOutputIncludes(String text) {
    assertThat(String.join("\n", Console.printedLines())).as("the output").contains(text);
  }

  @Then("the first prompt is {string}")
  @Then("the prompt was")
  public void theFirstPromptIs(String prompt) {
    assertThat(Console.printedBetweenReads().get(0)).as("the prompt").contains(prompt);
  }

  @Then("the only verdict is {string}")
  public void theOnlyVerdictIs(String verdict) {
    String output = String.join("\n", Console.printedLines());
    var verdicts = VERDICT.matcher(output).results().map(MatchResult::group);
    assertThat(verdicts).as("the verdicts printed").containsExactly(verdict);
  }

  @Then("every entry was read")
  public void everyEntryWasRead() {
    assertThat(Console.unread()).as("the entries left unread").isZero();
  }
}
