package coach.proof;

import static org.assertj.core.api.Assertions.assertThat;

import coach.tictactoe.BasicsInputs;
import coach.tictactoe.BoardInputs;
import coach.tictactoe.Case;
import coach.tictactoe.Grid;
import coach.tictactoe.Grids;
import coach.tictactoe.Search;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * The checks' own model of the game agrees with the published figures. The reference agrees with
 * the model on every position, so neither is its own judge.
 */
class KnownFiguresTest {
  private final List<Grid> all = Grids.reachable();

  private long count(Predicate<Grid> holds) {
    return all.stream().filter(holds).count();
  }

  @Test
  void positions() {
    assertThat(all).hasSize(5_478);
    assertThat(count(grid -> !grid.isOver())).isEqualTo(4_520);
    assertThat(all.stream().mapToInt(grid -> Search.next(grid).size()).sum()).isEqualTo(16_167);
  }

  @Test
  void endings() {
    assertThat(count(grid -> grid.winner().equals(Optional.of("X")))).isEqualTo(626);
    assertThat(count(grid -> grid.winner().equals(Optional.of("O")))).isEqualTo(316);
    assertThat(count(Grid::isDraw)).isEqualTo(16);
    assertThat(count(grid -> grid.wins().size() == 2)).isEqualTo(22);
    assertThat(count(grid -> grid.isFull() && grid.isWon())).isEqualTo(62);
  }

  @Test
  void games() {
    Map<Grid, Long> ways = new HashMap<>(Map.of(Grid.empty(3), 1L));
    Map<String, Long> results = new HashMap<>();
    for (Grid grid : all) {
      Search.next(grid).forEach(next -> ways.merge(next, ways.get(grid), Long::sum));
      if (grid.isOver()) {
        results.merge(grid.winner().orElse("draw"), ways.get(grid), Long::sum);
      }
    }
    assertThat(results).isEqualTo(Map.of("X", 131_184L, "O", 77_904L, "draw", 46_080L));
    assertThat(Search.from(Grid.empty(3)).games()).isEqualTo(255_168);
    assertThat(Search.from(Grid.empty(3)).value()).isZero();
  }

  @Test
  void theChecksTryAllOfThem() {
    assertThat(BasicsInputs.everyTurn().all().stream().filter(turn -> turn.steps().size() == 1))
        .hasSize(16_167);
    assertThat(BasicsInputs.games().all().stream().map(Case::end).distinct()).hasSize(958);
    assertThat(
            BoardInputs.games().all().stream()
                .filter(game -> game.marks().equals("XO"))
                .map(Case::end)
                .distinct())
        .hasSize(958);
    assertThat(BoardInputs.everyUnfinishedPosition().all()).hasSize(4_520);
  }
}
