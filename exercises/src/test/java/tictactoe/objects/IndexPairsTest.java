package tictactoe.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.BoardChecks.upToSix;

import coach.judge.StageTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/**
 * Stage 28. Its lesson is features/objects/28-index-pairs.feature.
 *
 * <p>The reference in solutions/ passes these same tests. The one with the lowest Order runs first.
 */
class IndexPairsTest extends StageTest {
  @Test
  void twoIndicesMakeOneCombination() {
    assertThat(IndexPairs.combinations(2)).containsExactly(new Position(0, 1));
  }

  @Test
  @Order(1)
  void productGivesEveryPair() {
    upToSix("product", IndexPairs::product).agreesWithReference();
  }

  @Test
  @Order(2)
  void combinationsGivesThoseWithTheSmallerRow() {
    upToSix("combinations", IndexPairs::combinations).agreesWithReference();
  }
}
