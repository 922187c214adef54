package tictactoe.basics.steps;

import static org.assertj.core.api.Assertions.assertThat;

import coach.sandbox.Console;
import coach.tictactoe.Grid;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.Arrays;
import java.util.List;
import tictactoe.basics.TicTacToe;

/** The steps that set up a board, hand it to a method of TicTacToe, and look at the result. */
public class TicTacToeSteps {
  private Grid start = Grid.of("...", "...", "...");
  private String[] board = start.squares();

  @Given("an empty board")
  public void anEmptyBoard() {
    start = Grid.of("...", "...", "...");
    board = start.squares();
  }

  @Given("the board")
  public void theBoard(List<List<String>> table) {
    start = Grid.of(table);
    board = start.squares();
  }

  @When("I display \\{{texts}\\}")
  public void displaySquares(List<String> squares) {
    TicTacToe.displayBoard(squares.toArray(new String[0]));
  }

  @When("I display the board")
  public void displayTheBoard() {
    TicTacToe.displayBoard(board);
  }

  @When("{word} moves to index {int}")
  public void move(String mark, int index) {
    TicTacToe.move(board, index, new String(mark));
  }

  @When("the player types {texts}")
  public void turn(List<String> entries) {
    TicTacToe.turn(board, Console.typing(entries));
  }

  @When("the players type {texts}")
  public void play(List<String> entries) {
    TicTacToe.play(board, Console.typing(entries));
  }

  @Then("the board becomes")
  public void theBoardBecomes(List<List<String>> table) {
    assertThat(Grid.read(board)).as("the board").isEqualTo(Grid.of(table));
  }

  @Then("the board is unchanged")
  public void theBoardIsUnchanged() {
    assertThat(Grid.read(board)).as("the board").isEqualTo(start);
  }

  @Then("the new board is displayed")
  public void theNewBoardIsDisplayed() {
    List<String> parts = Console.printedBetweenReads();
    String afterTheMove = String.join("\n", Console.lines(parts.get(parts.size() - 1)));
    assertThat(afterTheMove).as("the output").containsSubsequence(Grid.read(board).lines());
  }

  @Then("the input {string} gives the index {int}")
  public void inputToIndex(String input, int index) {
    assertThat(TicTacToe.inputToIndex(input)).as("inputToIndex").isEqualTo(index);
  }

  @Then("index {int} {is} taken")
  public void isPositionTaken(int index, boolean expected) {
    assertThat(TicTacToe.isPositionTaken(board, index)).as("isPositionTaken").isEqualTo(expected);
  }

  @Then("index {int} {is} a valid move")
  public void isValidMove(int index, boolean expected) {
    assertThat(TicTacToe.isValidMove(board, index)).as("isValidMove").isEqualTo(expected);
  }

  @Then("the turn count is {int}")
  public void turnCount(int count) {
    assertThat(TicTacToe.turnCount(board)).as("turnCount").isEqualTo(count);
  }

  @Then("the current player is {word}")
  public void currentPlayer(String mark) {
    assertThat(TicTacToe.currentPlayer(board)).as("currentPlayer").isEqualTo(mark);
  }

  @Then("the winning line is {line}")
  public void theWinningLineIs(List<Integer> line) {
    assertThat(TicTacToe.won(board).map(LineSteps::sorted)).as("won").contains(line);
  }

  @Then("the winning line is {line} or {line}")
  public void theWinningLineIsEither(List<Integer> one, List<Integer> other) {
    assertThat(TicTacToe.won(board).map(LineSteps::sorted)).as("won").get().isIn(one, other);
  }

  @Then("there is no winning line")
  public void thereIsNoWinningLine() {
    assertThat(TicTacToe.won(board).map(Arrays::toString)).as("won").isEmpty();
  }

  @Then("the board {is} full")
  public void isFull(boolean expected) {
    assertThat(TicTacToe.isFull(board)).as("isFull").isEqualTo(expected);
  }

  @Then("the game {is} a draw")
  public void isDraw(boolean expected) {
    assertThat(TicTacToe.isDraw(board)).as("isDraw").isEqualTo(expected);
  }

  @Then("the game {is} over")
  public void isOver(boolean expected) {
    assertThat(TicTacToe.isOver(board)).as("isOver").isEqualTo(expected);
  }

  @Then("the winner is {word}")
  public void theWinnerIs(String mark) {
    assertThat(TicTacToe.winner(board)).as("winner").contains(mark);
  }

  @Then("there is no winner")
  public void thereIsNoWinner() {
    assertThat(TicTacToe.winner(board)).as("winner").isEmpty();
  }
}
