package tictactoe.objects.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.board;
import static tictactoe.support.Boards.grid;

import coach.tictactoe.Grid;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.Collections;
import java.util.List;
import tictactoe.objects.Board;
import tictactoe.objects.Position;

/** The steps that set up a Board, call its methods, and look at the result. */
public class BoardSteps {
  private Grid start;
  private Board board;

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

  @When("{mark} is set at {position}")
  public void set(char mark, Position position) {
    board.set(position, mark);
  }

  @When("{mark} is set at {position} on another new board")
  public void setOnAnotherBoard(char mark, Position position) {
    new Board(start.size()).set(position, mark);
  }

  @When("{mark} is placed at {position}")
  public void placeMark(char mark, Position position) {
    board.placeMark(position, mark);
  }

  @When("the board is printed")
  public void print() {
    board.print();
  }

  @When("a copy with {mark} at {position} then has {mark} set at {position}")
  public void changeACopy(char mark, Position position, char nextMark, Position next) {
    board.withMark(position, mark).set(next, nextMark);
  }

  @Then("its size is {int}")
  public void size(int size) {
    assertThat(board.size()).as("size").isEqualTo(size);
  }

  @Then("square {position} holds '{mark}'")
  public void get(Position position, char mark) {
    assertThat(board.get(position)).as("get at %s", position).isEqualTo(mark);
  }

  @Then("every square holds '{mark}'")
  public void everySquareHolds(char mark) {
    for (int index = 0; index < start.size() * start.size(); index++) {
      get(new Position(index / start.size(), index % start.size()), mark);
    }
  }

  @Then("the board becomes")
  public void theBoardBecomes(List<List<String>> table) {
    assertThat(grid(board)).as("the board").isEqualTo(Grid.of(table));
  }

  @Then("the board is unchanged")
  public void theBoardIsUnchanged() {
    assertThat(grid(board)).as("the board").isEqualTo(start);
  }

  @Then("position {position} {is} valid")
  public void isValid(Position position, boolean expected) {
    assertThat(board.isValid(position)).as("isValid").isEqualTo(expected);
  }

  @Then("position {position} {is} empty")
  public void isEmpty(Position position, boolean expected) {
    assertThat(board.isEmpty(position)).as("isEmpty").isEqualTo(expected);
  }

  @Then("placing {mark} at {position} throws {string}")
  public void placeMarkThrows(char mark, Position position, String message) {
    assertThat(messageThrownBy(() -> board.placeMark(position, mark))).isEqualTo(message);
  }

  @Then("{mark} {has} a full row")
  public void winRow(char mark, boolean expected) {
    assertThat(board.winRow(mark)).as("winRow").isEqualTo(expected);
  }

  @Then("{mark} {has} a full column")
  public void winColumn(char mark, boolean expected) {
    assertThat(board.winColumn(mark)).as("winColumn").isEqualTo(expected);
  }

  @Then("{mark} {has} a full diagonal")
  public void winDiagonal(char mark, boolean expected) {
    assertThat(board.winDiagonal(mark)).as("winDiagonal").isEqualTo(expected);
  }

  @Then("{mark} {has} won")
  public void win(char mark, boolean expected) {
    assertThat(board.win(mark)).as("win").isEqualTo(expected);
  }

  @Then("the board {has} an empty position")
  public void hasEmptyPositions(boolean expected) {
    assertThat(board.hasEmptyPositions()).as("hasEmptyPositions").isEqualTo(expected);
  }

  @Then("the copy with {mark} at {position} is")
  public void withMark(char mark, Position position, List<List<String>> table) {
    assertThat(grid(board.withMark(position, mark))).as("the copy").isEqualTo(Grid.of(table));
  }

  @Then("copying with {mark} at {position} throws {string}")
  public void withMarkThrows(char mark, Position position, String message) {
    assertThat(messageThrownBy(() -> board.withMark(position, mark))).isEqualTo(message);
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
