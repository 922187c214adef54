package tictactoe.objects.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.objects.steps.BoardSteps.messageThrownBy;

import coach.sandbox.Console;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.util.List;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** The steps that seat a HumanPlayer at a keyboard, and ask for positions. */
public class HumanPlayerSteps {
  private Player player;

  @Given("a human player with the mark {mark}, who types {texts}")
  public void aHumanPlayer(char mark, List<String> entries) {
    player = new HumanPlayer(mark, Console.typing(entries));
  }

  @Then("the player's mark is {mark}")
  public void mark(char mark) {
    assertThat(player.mark()).as("mark").isEqualTo(mark);
  }

  @Then("the player answers {position}")
  public void getPosition(Position position) {
    assertThat(player.getPosition(new Board())).as("getPosition").isEqualTo(position);
  }

  @Then("asking the player throws {string}")
  public void getPositionThrows(String message) {
    assertThat(messageThrownBy(() -> player.getPosition(new Board()))).isEqualTo(message);
  }
}
