package coach.tictactoe;

import coach.check.WrongRule;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Searches of the game tree that have one thing wrong, to hold a learner's answers against. */
final class WrongSearches {
  /** One step of a search: the answer for a position, given the answers after each of its moves. */
  private interface Step {
    long answer(Grid grid, Supplier<LongStream> afterEachMove);
  }

  private WrongSearches() {}

  static Stream<WrongRule<Case>> all() {
    return Stream.concat(ofCounts(), ofValues());
  }

  private static Stream<WrongRule<Case>> ofCounts() {
    return Stream.of(
        count(
            "Your total leaves out the games that end in a draw.",
            (grid, next) -> grid.isWon() ? 1 : next.get().sum()),
        count(
            "Your total leaves out the games that end in a win.",
            (grid, next) -> grid.isWon() ? 0 : grid.isFull() ? 1 : next.get().sum()),
        count(
            "You count as if play went on after O has won.",
            (grid, next) -> endsFor('X', grid) ? 1 : next.get().sum()),
        count(
            "You count as if play went on after X has won.",
            (grid, next) -> endsFor('O', grid) ? 1 : next.get().sum()),
        count(
            "You count the moves that can be made now, and not the games that follow each.",
            (grid, next) -> grid.isOver() ? 1 : grid.free().size()),
        count(
            "You count a win on the last square twice: as a win, and as a full board.",
            (grid, next) ->
                grid.isWon() && grid.isFull() ? 2 : grid.isOver() ? 1 : next.get().sum()));
  }

  private static Stream<WrongRule<Case>> ofValues() {
    return Stream.of(
        score(
            "You score a win on the last square as a draw.",
            (grid, next) -> grid.isFull() ? 0 : grid.isWon() ? -1 : best(next)),
        score(
            "You score a drawn board as a loss for the player who is to move.",
            (grid, next) -> grid.isOver() ? -1 : best(next)),
        choice(
            "You take the other player's score after your move as if it were your own.",
            next -> next.get().max().orElseThrow()),
        choice(
            "You keep the worst of the moves, and not the best.",
            next -> -next.get().max().orElseThrow()),
        choice(
            "While a move is left, you never answer below 0, even when every move loses.",
            next -> Math.max(0, best(next))),
        choice(
            "Only the first of the legal moves decides your answer.",
            next -> -next.get().findFirst().orElseThrow()),
        choice(
            "Only the last of the legal moves decides your answer.",
            next -> -next.get().reduce((one, later) -> later).orElseThrow()),
        choice(
            "You add up the scores of the moves, where only the best one counts.",
            next -> -next.get().sum()),
        choice("You are right on finished boards, but answer 0 for every other.", next -> 0));
  }

  private static boolean endsFor(char mark, Grid grid) {
    return grid.isFull() || grid.wins().stream().anyMatch(line -> line.owner(grid) == mark);
  }

  private static long best(Supplier<LongStream> next) {
    return -next.get().min().orElseThrow();
  }

  private static WrongRule<Case> count(String words, Step step) {
    Map<Grid, Long> known = new HashMap<>();
    return new WrongRule<>(words, it -> search(it.grid(), step, known));
  }

  private static WrongRule<Case> score(String words, Step step) {
    Map<Grid, Long> known = new HashMap<>();
    return new WrongRule<>(words, it -> (int) search(it.grid(), step, known));
  }

  /** Right on finished boards. */
  private static WrongRule<Case> choice(String words, ToLongFunction<Supplier<LongStream>> choose) {
    return score(
        words, (grid, next) -> grid.isWon() ? -1 : grid.isFull() ? 0 : choose.applyAsLong(next));
  }

  private static long search(Grid grid, Step step, Map<Grid, Long> known) {
    Long answer = known.get(grid);
    if (answer == null) {
      answer =
          step.answer(
              grid,
              () ->
                  grid.free().stream()
                      .mapToLong(i -> search(grid.with(i, grid.toMove()), step, known)));
      known.put(grid, answer);
    }
    return answer;
  }
}
