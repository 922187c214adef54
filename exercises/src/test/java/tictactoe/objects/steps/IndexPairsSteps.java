package tictactoe.objects.steps;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java.en.Then;
import java.util.List;
import tictactoe.objects.IndexPairs;
import tictactoe.objects.Position;

/** The steps about the two lists that IndexPairs makes. */
public class IndexPairsSteps {
  @Then("the product of {int} is {positions}")
  public void product(int n, List<Position> pairs) {
    assertThat(IndexPairs.product(n)).as("product").containsExactlyElementsOf(pairs);
  }

  @Then("the combinations of {int} are {positions}")
  public void combinations(int n, List<Position> pairs) {
    assertThat(IndexPairs.combinations(n)).as("combinations").containsExactlyElementsOf(pairs);
  }

  @Then("{int} indices make {int} pairs and {int} combinations")
  public void sizes(int n, int pairs, int combinations) {
    assertThat(IndexPairs.product(n)).as("product").hasSize(pairs);
    assertThat(IndexPairs.combinations(n)).as("combinations").hasSize(combinations);
  }
}
