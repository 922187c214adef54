package coach.tictactoe;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** The boards that checks try, simplest first. */
public final class Grids {
  /** Each position that play can reach, and the first moves found that lead to it. */
  private static final Map<Grid, List<Integer>> ROUTES = explore();

  private static final List<Grid> REACHABLE = List.copyOf(ROUTES.keySet());
  private static final Map<Grid, Grid> SHARED =
      REACHABLE.stream().collect(toMap(grid -> grid, grid -> grid));
  private static final int RANDOM_BOARDS = 60;

  private Grids() {}

  private static Map<Grid, List<Integer>> explore() {
    Map<Grid, List<Integer>> routes = new LinkedHashMap<>(Map.of(Grid.empty(3), List.of()));
    Queue<Grid> waiting = new ArrayDeque<>(routes.keySet());
    while (!waiting.isEmpty()) {
      Grid grid = waiting.remove();
      for (int index : grid.isOver() ? List.<Integer>of() : grid.free()) {
        Grid next = grid.with(index, grid.toMove());
        if (!routes.containsKey(next)) {
          List<Integer> route = new ArrayList<>(requireNonNull(routes.get(grid)));
          route.add(index);
          routes.put(next, route);
          waiting.add(next);
        }
      }
    }
    return routes;
  }

  public static List<Grid> reachable() {
    return REACHABLE;
  }

  /** The one object for a reachable position, which has kept what is known about it. */
  static Grid shared(Grid grid) {
    return SHARED.getOrDefault(grid, grid);
  }

  static boolean isReachable(Grid grid) {
    return ROUTES.containsKey(grid);
  }

  static List<Integer> routeTo(Grid grid) {
    return requireNonNull(ROUTES.get(grid));
  }

  /** Every reachable position, then other marks, then larger boards. */
  static List<Grid> ofAnySize() {
    List<Grid> grids = new ArrayList<>(REACHABLE);
    grids.addAll(samples(3, 'A', '#'));
    grids.addAll(few(3, 'x', 'o'));
    for (int size = 4; size <= 5; size++) {
      grids.addAll(samples(size, 'X', 'O'));
      samples(size, 'A', '#').stream().filter(Grid::isWon).forEach(grids::add);
    }
    grids.addAll(few(6, 'X', 'O'));
    grids.addAll(few(10, 'X', 'O'));
    return grids.stream().distinct().toList();
  }

  /** The last row and column and both diagonals, whole and spoiled at the end; and a full board. */
  private static List<Grid> few(int size, char mark, char other) {
    List<Grid> grids = new ArrayList<>(List.of(Grid.empty(size)));
    for (Line line : Line.all(size)) {
      if (line.kind() == Line.Kind.DIAGONAL || line.number() == size - 1) {
        Grid won = filling(line, mark);
        grids.addAll(List.of(won, won.with(line.squares().get(size - 1), other)));
      }
    }
    Grid full = random(size, "" + mark + other, new Random(size));
    grids.addAll(List.of(full.with(size * size - 1, Grid.FREE), full));
    return grids;
  }

  private static Grid filling(Line line, char mark) {
    Grid won = Grid.empty(line.squares().size());
    for (int square : line.squares()) {
      won = won.with(square, mark);
    }
    return won;
  }

  /** Every line, whole and with one square spoiled; nearly full boards; and seeded random ones. */
  private static List<Grid> samples(int size, char mark, char other) {
    List<Grid> grids = new ArrayList<>(List.of(Grid.empty(size)));
    for (Line line : Line.all(size)) {
      Grid won = filling(line, mark);
      grids.add(won);
      for (int square : line.squares()) {
        grids.add(won.with(square, Grid.FREE));
        grids.add(won.with(square, other));
      }
    }
    Random random = new Random(size);
    Grid full = random(size, "" + mark + other, random);
    grids.add(full);
    full.indices().forEach(square -> grids.add(full.with(square, Grid.FREE)));
    for (int i = 0; i < RANDOM_BOARDS; i++) {
      grids.add(random(size, ("" + mark).repeat(1 + i % 4) + other + Grid.FREE, random));
    }
    grids.sort(Comparator.comparingInt(Grid::turns));
    return grids;
  }

  private static Grid random(int size, String marks, Random random) {
    return new Grid(
        size,
        random
            .ints((long) size * size, 0, marks.length())
            .mapToObj(i -> marks.substring(i, i + 1))
            .collect(joining()));
  }
}
