package tictactoe.objects.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.grid;

import coach.sandbox.Console;
import coach.tictactoe.Grid;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.List;
import tictactoe.objects.Game;
import tictactoe.objects.Position;

/** The steps that set up a Game, play it, and look at its board and its players. */
public class GameSteps {
  private Game game;

  @Given("a new game between {mark} and {mark}")
  public void aNewGame(char first, char second) {
    game = new Game(first, second, Console.typing(List.of()));
  }

  @When("{mark} is set at {position} on the game's board")
  public void set(char mark, Position position) {
    game.board().set(position, mark);
  }

  @When("the turn is switched")
  public void switchTurn() {
    game.switchTurn();
  }

  @When("{mark} and {mark} play, typing {texts}")
  public void play(char first, char second, List<String> entries) {
    game = new Game(first, second, Console.typing(entries));
    game.play();
  }

  @When("{mark} and {mark} play, typing these lines")
  public void playTheseLines(char first, char second, String lines) {
    play(first, second, lines.lines().toList());
  }

  @Then("the first player has the mark {mark}")
  public void firstPlayer(char mark) {
    assertThat(game.firstPlayer().mark()).as("the mark of firstPlayer").isEqualTo(mark);
  }

  @Then("the second player has the mark {mark}")
  public void secondPlayer(char mark) {
    assertThat(game.secondPlayer().mark()).as("the mark of secondPlayer").isEqualTo(mark);
  }

  @Then("it is the turn of {mark}")
  public void currentPlayer(char mark) {
    assertThat(game.currentPlayer().mark()).as("the mark of currentPlayer").isEqualTo(mark);
  }

  @Then("the game's board is")
  public void board(List<List<String>> table) {
    assertThat(grid(game.board())).as("the game's board").isEqualTo(Grid.of(table));
  }
}
