package coach.tictactoe.project;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Games that fill the board: draws, and those whose very last move makes a line. */
record FullBoards(Rules rules) {
  private static final int MOST_STATES = 20_000;
  private static final int TRIES = 1_000;

  /**
   * Rows of XXOO and OOXX, in turn, never have three in a row. With lines of two, no board is safe.
   */
  List<Play> draws() {
    Planner planner = new Planner(rules);
    Stream<List<Integer>> byLot =
        Stream.generate(() -> planner.aimless(rules.length() - 1))
            .limit(60)
            .filter(moves -> moves.size() == rules.squares())
            .limit(3);
    Stream<List<Integer>> woven =
        IntStream.range(0, 8)
            .mapToObj(this::weave)
            .flatMap(owners -> order(owners, -1).stream())
            .limit(1);
    return Stream.concat(woven, byLot)
        .map(moves -> Play.ofMoves(rules, moves))
        .filter(play -> play.verdict().equals("draw"))
        .distinct()
        .toList();
  }

  /** For each square, 0 if it is the first player's, or 1. */
  private int[] weave(int shift) {
    return IntStream.range(0, rules.squares())
        .map(
            square -> {
              int row = square / rules.columns();
              int column = square % rules.columns();
              return (shift < 4 ? row + (column + shift) / 2 : column + (row + shift) / 2) % 2;
            })
        .toArray();
  }

  /**
   * A draw with a line laid over it, whose first square is taken last. It is straight, if it can
   * be.
   */
  List<Play> lastMoveLines() {
    List<Play> draws = draws();
    Random dice = new Random(0);
    for (List<Direction> directions : List.of(Direction.STRAIGHT, Direction.DIAGONAL)) {
      List<List<Integer>> lines =
          directions.stream()
              .flatMap(it -> rules.stretches(it, rules.length()).stream())
              .filter(line -> !rules.hasGravity() || line.get(0) < rules.columns())
              .toList();
      List<Play> found =
          IntStream.range(0, lines.isEmpty() || draws.isEmpty() ? 0 : TRIES)
              .mapToObj(
                  i ->
                      endingOn(
                          lines.get(dice.nextInt(lines.size())), draws.get(i % draws.size()), dice))
              .flatMap(Optional::stream)
              .distinct()
              .limit(3)
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /** For each square that the line gains, its player gives up another, by lot. */
  private Optional<Play> endingOn(List<Integer> line, Play draw, Random dice) {
    int mover = (rules.squares() - 1) % 2;
    int[] owners = draw.board(rules.squares()).chars().map(rules.marks()::indexOf).toArray();
    List<Integer> spare =
        IntStream.range(0, owners.length)
            .filter(it -> owners[it] == mover && !line.contains(it))
            .boxed()
            .collect(toCollection(ArrayList::new));
    Collections.shuffle(spare, dice);
    spare.stream()
        .limit(line.stream().filter(it -> owners[it] != mover).count())
        .forEach(it -> owners[it] = 1 - mover);
    line.forEach(it -> owners[it] = mover);
    return hasLineWithout(line.get(0), owners)
        ? Optional.empty()
        : order(owners, line.get(0)).map(moves -> Play.ofMoves(rules, moves));
  }

  private boolean hasLineWithout(int square, int[] owners) {
    return Direction.ALL.stream()
        .flatMap(it -> rules.stretches(it, rules.length()).stream())
        .anyMatch(
            line ->
                !line.contains(square)
                    && line.stream().allMatch(it -> owners[it] == owners[line.get(0)]));
  }

  /** An order in which the players can take their squares in turn, with this one last. */
  private Optional<List<Integer>> order(int[] owners, int last) {
    Rack rack = new Rack(rules);
    boolean isFair = IntStream.of(owners).sum() == owners.length / 2;
    return isFair && fills(rack, owners, last, new HashSet<>())
        ? Optional.of(rack.moves())
        : Optional.empty();
  }

  private static boolean fills(Rack rack, int[] owners, int last, Set<String> seen) {
    if (rack.isFull() || seen.size() > MOST_STATES || !seen.add(rack.toString())) {
      return rack.isFull();
    }
    for (int square = owners.length - 1; square >= 0; square--) {
      if (owners[square] == rack.moves().size() % 2
          && rack.canTake(square)
          && (square != last || rack.moves().size() == owners.length - 1)) {
        rack.take(square);
        if (fills(rack, owners, last, seen)) {
          return true;
        }
        rack.undo();
      }
    }
    return false;
  }
}
