package coach.tictactoe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What follows from a 3×3 position, for the player who is to move.
 *
 * @param score above 0 for a win and below for a loss; further from 0 if it comes sooner
 * @param positions how many a search with no short cuts would visit
 */
public record Search(int score, long games, long positions) {
  private static final Map<Grid, Search> KNOWN = new ConcurrentHashMap<>();

  /** Enough to search the whole game once in advance, as a learner's cache may. */
  private static final long STEPS_TO_START = 400_000_000;

  private static final long STEPS_PER_POSITION = 100_000;

  public static Search from(Grid grid) {
    Search known = KNOWN.get(grid);
    if (known == null) {
      known = grid.isOver() ? new Search(grid.isWon() ? grid.turns() - 10 : 0, 1, 1) : ahead(grid);
      KNOWN.put(grid, known);
    }
    return known;
  }

  private static Search ahead(Grid grid) {
    int best = Integer.MIN_VALUE;
    long games = 0;
    long positions = 1;
    for (Grid next : next(grid)) {
      Search then = from(next);
      best = Math.max(best, -then.score);
      games += then.games;
      positions += then.positions;
    }
    return new Search(best, games, positions);
  }

  /** The positions that one move leads to. */
  public static List<Grid> next(Grid grid) {
    return grid.isOver()
        ? List.of()
        : grid.free().stream().map(i -> grid.with(i, grid.toMove())).toList();
  }

  /** This position and those that follow it when both play their best. */
  public static List<Grid> bestPlay(Grid grid) {
    List<Grid> play = new ArrayList<>(List.of(grid));
    next(grid).stream()
        .min(Comparator.comparingInt(next -> from(next).score))
        .ifPresent(best -> play.addAll(bestPlay(best)));
    return play;
  }

  /** 1, 0 or -1. */
  public int value() {
    return Integer.signum(score);
  }

  long stepsAllowed() {
    return STEPS_TO_START + STEPS_PER_POSITION * positions;
  }
}
