package plain;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;

public class Steps {
  private String board;

  @Given("the squares {string}")
  public void theSquares(String squares) {
    board = squares;
  }

  @Then("{int} of them are marked")
  public void areMarked(int count) {
    assertThat(Marks.on(board)).isEqualTo(count);
  }
}
