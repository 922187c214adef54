package tictactoe.project.steps;

import static org.assertj.core.api.Assertions.assertThat;

import coach.check.Talk;
import coach.sandbox.Sandbox;
import coach.tictactoe.project.Printout;
import coach.tictactoe.project.Referee;
import coach.tictactoe.project.Rules;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.List;

/** The steps of the project track. The program runs once all that is to be typed is known. */
public class ProgramSteps {
  private final Rules rules = Rules.of(Sandbox.current().stage().course());
  private final List<String> typed = new ArrayList<>();
  private Talk talk;

  @When("the program starts")
  public void theProgramStarts() {
    typed.clear();
  }

  @When("the players type {texts}")
  @When("then they type {texts}")
  public void thePlayersType(List<String> lines) {
    typed.addAll(lines);
  }

  private Talk talk() {
    talk = talk == null ? Talk.withTheProgram(typed) : talk;
    return talk;
  }

  @Then("the last board is")
  public void theLastBoardIs(String board) {
    String last =
        talk().printed().stream()
            .flatMap(text -> new Printout(rules, text).board().stream())
            .reduce("", (earlier, later) -> later);
    assertThat(last.isEmpty() ? "no board" : Referee.drawn(rules, last))
        .as("the last board")
        .isEqualTo(board);
  }

  @Then("a line has {string}")
  public void aLineHas(String words) {
    assertThat(String.join("\n", talk().printed())).as("the output").containsIgnoringCase(words);
  }

  @Then("the program waits for another entry")
  public void theProgramWaits() {
    assertThat(talk().isWaiting()).as("whether it waits").isTrue();
  }

  @Then("the program ends")
  public void theProgramEnds() {
    assertThat(talk().isWaiting()).as("whether it waits").isFalse();
  }
}
