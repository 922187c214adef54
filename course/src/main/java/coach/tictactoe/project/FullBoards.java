package coach.tictactoe.project;

import java.util.ArrayList;
import java.util.Arrays;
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

  /** A draw in which two marks have changed places. Its line is straight, where one can be. */
  List<Play> lastMoveLines() {
    List<Play> all =
        draws().stream()
            .flatMap(
                draw ->
                    IntStream.range(
                            0, rules.hasGravity() ? rules.columns() : Math.min(rules.squares(), 20))
                        .boxed()
                        .flatMap(last -> endingAt(draw, last).stream()))
            .toList();
    List<Play> straight =
        all.stream().filter(play -> Direction.STRAIGHT.containsAll(play.lines())).toList();
    return (straight.isEmpty() ? all.isEmpty() ? planned() : all : straight)
        .stream().limit(3).toList();
  }

  private Optional<Play> endingAt(Play draw, int last) {
    int mover = (rules.squares() - 1) % 2;
    int[] owners = draw.board(rules.squares()).chars().map(rules.marks()::indexOf).toArray();
    Rack full = draw.rack();
    if (owners[last] == mover
        || Direction.ALL.stream()
            .noneMatch(it -> full.run(last, rules.marks().charAt(mover), it) >= rules.length())) {
      return Optional.empty();
    }
    return IntStream.range(0, owners.length)
        .filter(other -> owners[other] == mover)
        .mapToObj(
            other -> {
              int[] swapped = owners.clone();
              swapped[last] = mover;
              swapped[other] = 1 - mover;
              return swapped;
            })
        .flatMap(swapped -> order(swapped, last).stream())
        .map(moves -> Play.ofMoves(rules, moves))
        .filter(this::endsOnALine)
        .findFirst();
  }

  private boolean endsOnALine(Play play) {
    return play.entries().size() == rules.squares() && !play.lines().isEmpty();
  }

  /** Where lines are so long that no draw comes near one: a line first, and the rest by lot. */
  private List<Play> planned() {
    int mover = (rules.squares() - 1) % 2;
    Random dice = new Random(0);
    return Direction.ALL.stream()
        .flatMap(it -> rules.stretches(it, rules.length()).stream().limit(1))
        .flatMap(
            line ->
                Stream.generate(
                        () -> {
                          List<Integer> rest =
                              new ArrayList<>(
                                  IntStream.range(0, rules.squares())
                                      .filter(it -> !line.contains(it))
                                      .boxed()
                                      .toList());
                          Collections.shuffle(rest, dice);
                          int[] owners = new int[rules.squares()];
                          Arrays.fill(owners, mover);
                          rest.stream()
                              .limit(rules.squares() / 2)
                              .forEach(square -> owners[square] = 1 - mover);
                          return order(owners, line.get(0));
                        })
                    .limit(20))
        .flatMap(Optional::stream)
        .map(moves -> Play.ofMoves(rules, moves))
        .filter(this::endsOnALine)
        .limit(2)
        .toList();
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
