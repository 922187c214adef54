package tictactoe.beyond.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;

import coach.sandbox.Console;
import coach.sandbox.Meter;
import coach.tictactoe.Grid;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import tictactoe.beyond.CarefulPlayer;
import tictactoe.beyond.GameTree;
import tictactoe.beyond.Match;
import tictactoe.beyond.PerfectPlayer;
import tictactoe.beyond.RandomPlayer;
import tictactoe.objects.Board;
import tictactoe.objects.HumanPlayer;
import tictactoe.objects.Player;
import tictactoe.objects.Position;

/** The steps that set up a board, and show it to a match, a player or the game tree. */
public class BeyondSteps {
  private final List<Player> players = new ArrayList<>();
  private Grid start;
  private Board board;
  private Optional<Player> winner;
  private List<Position> choices;
  private Position choice;

  @Given("a new board of size {int}")
  public void aNewBoard(int size) {
    start = Grid.of(Collections.nCopies(size, ".".repeat(size)).toArray(new String[0]));
    board = new Board(size);
  }

  @Given("the board")
  public void theBoard(List<List<String>> table) {
    start = Grid.of(table);
    board = board(start);
  }

  @Given("{mark} is a person who types {texts}")
  public void aPerson(char mark, List<String> entries) {
    players.add(new HumanPlayer(mark, Console.typing(entries)));
  }

  @Given("{mark} is a computer that takes the first empty square")
  public void aComputer(char mark) {
    players.add(new FirstSquarePlayer(mark));
  }

  @When("{mark} is placed at {position}")
  public void placeMark(char mark, Position position) {
    board.placeMark(position, mark);
  }

  @When("the match is played")
  public void play() {
    winner = new Match(board, List.copyOf(players)).play();
  }

  @When("a random player {mark} chooses {int} times")
  public void aRandomPlayerChooses(char mark, int times) {
    choices = choicesOf(new RandomPlayer(mark, new Random(1)), times);
  }

  @When("a careful player {mark} chooses")
  public void aCarefulPlayerChooses(char mark) {
    choice = new CarefulPlayer(mark).getPosition(board);
  }

  @When("a perfect player {mark} chooses")
  public void aPerfectPlayerChooses(char mark) {
    Meter.allow(start.searchSteps());
    choice = new PerfectPlayer(mark).getPosition(board);
  }

  @Then("the board becomes")
  public void theBoardBecomes(List<List<String>> table) {
    assertThat(grid(board)).as("the board").isEqualTo(Grid.of(table));
  }

  @Then("the board is unchanged")
  public void theBoardIsUnchanged() {
    assertThat(grid(board)).as("the board").isEqualTo(start);
  }

  @Then("the legal positions are {positions}")
  public void legalPositions(List<Position> positions) {
    assertThat(board.legalPositions()).as("legalPositions").containsExactlyElementsOf(positions);
  }

  @Then("the match returns player {mark}")
  public void theMatchReturns(char mark) {
    assertThat(winner.map(Player::mark)).as("the mark of the winner").contains(mark);
  }

  @Then("the match returns nobody")
  public void theMatchReturnsNobody() {
    assertThat(winner.map(Player::mark)).as("the mark of the winner").isEmpty();
  }

  @Then("the positions that came up are {positions}")
  public void thePositionsThatCameUp(List<Position> positions) {
    assertThat(choices.stream().distinct()).containsExactlyInAnyOrderElementsOf(positions);
  }

  @Then("two random players with the seed {int} make the same {int} choices")
  public void theSameSeed(int seed, int times) {
    List<Position> first = choicesOf(new RandomPlayer('X', new Random(seed)), times);
    List<Position> second = choicesOf(new RandomPlayer('X', new Random(seed)), times);
    assertThat(second).as("the second player's choices").isEqualTo(first);
  }

  @Then("a random player made with {mark} has that mark")
  public void aRandomPlayerHasItsMark(char mark) {
    assertThat(new RandomPlayer(mark, new Random(1)).mark()).as("mark").isEqualTo(mark);
  }

  @Then("the choice is {positions}")
  public void theChoiceIsOneOf(List<Position> positions) {
    assertThat(choice).as("getPosition").isIn(positions);
  }

  @Then("the choice is an empty square")
  public void theChoiceIsLegal() {
    theChoiceIsOneOf(board(start).legalPositions());
  }

  @Then("there is/are {long} game(s) with {mark} to move")
  public void countGames(long games, char toMove) {
    Meter.allow(start.searchSteps());
    assertThat(GameTree.countGames(board, toMove)).as("countGames").isEqualTo(games);
  }

  @Then("the value for {mark} is {int}")
  public void value(char toMove, int value) {
    Meter.allow(start.searchSteps());
    assertThat(GameTree.value(board, toMove)).as("value").isEqualTo(value);
  }

  private List<Position> choicesOf(Player player, int times) {
    return Stream.generate(() -> player.getPosition(board)).limit(times).toList();
  }

  private record FirstSquarePlayer(char mark) implements Player {
    @Override
    public Position getPosition(Board board) {
      return board.legalPositions().get(0);
    }
  }
}
