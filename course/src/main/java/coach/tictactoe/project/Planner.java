package coach.tictactoe.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Finds games that put one player's marks on chosen squares, and make no line on the way. */
final class Planner {
  private static final int TRIES = 40;

  private final Rules rules;
  private final Random dice = new Random(0);

  Planner(Rules rules) {
    this.rules = rules;
  }

  /**
   * The shortest of a few tries, in which the last of these squares is taken last.
   *
   * @param player 0 for the first
   * @param own the directions that the game is about. In any other, it keeps from coming within one
   *     mark of a line if it can, and no line is made
   */
  Optional<Play> toTake(List<Integer> squares, int player, List<Direction> own) {
    List<Direction> others = Direction.ALL.stream().filter(it -> !own.contains(it)).toList();
    List<List<Integer>> found = new ArrayList<>();
    for (int i = 0; i < 2 * TRIES && found.size() < (i < TRIES ? 3 : 1); i++) {
      attempt(
              squares,
              player,
              others,
              i < TRIES ? Math.max(2, rules.length() - 1) : rules.length(),
              1 + i % TRIES / 20.0)
          .ifPresent(found::add);
    }
    return found.stream()
        .min(Comparator.comparingInt(List::size))
        .map(moves -> Play.ofMoves(rules, moves));
  }

  /**
   * The more of a part chance has, the more often it takes a longer way, which may be the only one.
   */
  private Optional<List<Integer>> attempt(
      List<Integer> squares, int player, List<Direction> others, int tooMany, double chance) {
    int last = squares.get(squares.size() - 1);
    int[] worth = new int[rules.squares()];
    for (int square : squares) {
      for (int below = square + rules.columns();
          rules.hasGravity() && below < worth.length;
          below += rules.columns()) {
        worth[below] = 1;
      }
    }
    squares.forEach(square -> worth[square] = 2);
    Rack rack = new Rack(rules);
    for (int left = squares.size(); left > 0; ) {
      boolean isOwnTurn = rack.moves().size() % 2 == player;
      int best = -1;
      double bestScore = -1;
      for (int square = 0; square < worth.length; square++) {
        boolean isDue = worth[square] < 2 || (isOwnTurn && (square != last || left == 1));
        double score =
            isDue && rack.canTake(square) ? worth[square] + chance * dice.nextDouble() : -1;
        if (score > bestScore
            && !rack.wouldRun(square, tooMany, others)
            && (tooMany == rules.length() || !rack.wouldCrowd(square, others))
            && (square == last || !rack.wouldRun(square, rules.length(), Direction.ALL))) {
          best = square;
          bestScore = score;
        }
      }
      if (best < 0 || rack.moves().size() == worth.length - 1) {
        return Optional.empty(); // A full board is for a stage of its own.
      }
      rack.take(best);
      left -= worth[best] == 2 ? 1 : 0;
    }
    return Optional.of(rack.moves());
  }

  /** Moves by lot, of which none has more than so many in a row, for as long as there are any. */
  List<Integer> aimless(int mostInARow) {
    return byLot((rack, square) -> !rack.wouldRun(square, mostInARow + 1, Direction.ALL));
  }

  /** The same, with nothing that even a careless search would take for a line. */
  List<Integer> harmless(int mostInARow) {
    return byLot(
        (rack, square) ->
            !rack.wouldRun(square, mostInARow + 1, Direction.ALL)
                && !rack.wouldCrowd(square, Direction.ALL));
  }

  private List<Integer> byLot(BiPredicate<Rack, Integer> isAllowed) {
    Rack rack = new Rack(rules);
    while (true) {
      int[] free =
          IntStream.range(0, rules.squares())
              .filter(it -> rack.canTake(it) && isAllowed.test(rack, it))
              .toArray();
      if (free.length == 0) {
        return rack.moves();
      }
      rack.take(free[dice.nextInt(free.length)]);
    }
  }
}
