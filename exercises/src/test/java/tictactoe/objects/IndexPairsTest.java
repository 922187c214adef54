package tictactoe.objects;

import static coach.check.Check.check;
import static coach.tictactoe.Boardwork.sizes;
import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.support.Boards.squares;

import coach.judge.StageTest;
import coach.tictactoe.Case;
import coach.tictactoe.Square;
import java.util.stream.Stream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

/** Stage 28. Its lesson is features/objects/28-index-pairs.feature. */
class IndexPairsTest extends StageTest {
  @Test
  void twoIndicesMakeOneCombination() {
    assertThat(IndexPairs.combinations(2)).containsExactly(new Position(0, 1));
  }

  @Test
  @Order(1)
  void productGivesEveryPair() {
    check("IndexPairs.product({n})", sizes(0, 6), it -> squares(IndexPairs.product(it.size())))
        .gives(it -> pairs(it).toList());
  }

  @Test
  @Order(2)
  void combinationsGivesThoseWithTheSmallerRow() {
    check(
            "IndexPairs.combinations({n})",
            sizes(0, 6),
            it -> squares(IndexPairs.combinations(it.size())))
        .gives(it -> pairs(it).filter(pair -> pair.row() < pair.column()).toList());
  }

  private Stream<Square> pairs(Case it) {
    return it.grid().indices().mapToObj(index -> Square.of(index, it.size()));
  }
}
