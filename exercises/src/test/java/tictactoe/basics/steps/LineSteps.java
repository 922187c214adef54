package tictactoe.basics.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java.en.Then;
import java.util.Arrays;
import java.util.List;
import tictactoe.basics.TicTacToe;

/** The steps about WIN_COMBINATIONS, whose lines and indices may come in any order. */
public class LineSteps {
  @Then("there are {int} lines of three squares")
  public void thereAreLines(int count) {
    assertThat(lines()).as("WIN_COMBINATIONS").hasSize(count);
    assertThat(lines()).allSatisfy(line -> assertThat(line).hasSize(3));
  }

  @Then("one of the lines is {line}")
  public void oneOfTheLinesIs(List<Integer> line) {
    assertThat(lines()).as("WIN_COMBINATIONS").contains(line);
  }

  @Then("all of the lines are different")
  public void allOfTheLinesAreDifferent() {
    assertThat(lines()).as("WIN_COMBINATIONS").isNotEmpty().doesNotHaveDuplicates();
  }

  static List<Integer> sorted(int[] line) {
    return Arrays.stream(line).sorted().boxed().toList();
  }

  private static List<List<Integer>> lines() {
    return Arrays.stream(TicTacToe.WIN_COMBINATIONS).map(LineSteps::sorted).toList();
  }
}
