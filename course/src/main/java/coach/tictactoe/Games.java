package coach.tictactoe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes what the players type, in the turns and games that checks try. Shortest first. */
record Games(Dialect dialect) {
  /** A win for each player, a draw, and a win with the last square. */
  private static final List<List<Integer>> MODELS =
      List.of(
          List.of(0, 3, 1, 4, 2),
          List.of(0, 3, 1, 4, 8, 5),
          List.of(0, 1, 2, 3, 4, 6, 5, 8, 7),
          List.of(0, 1, 2, 3, 4, 5, 7, 6, 8));

  private static final Case START = Case.on(Grid.empty(3));

  /** Every legal move from every unfinished position, and bad entries before some of them. */
  List<Case> turns() {
    List<Case> turns = new ArrayList<>();
    for (Grid grid : Grids.reachable()) {
      for (int index : grid.isOver() ? List.<Integer>of() : grid.free()) {
        turns.add(play(Case.on(grid), List.of(index)));
      }
    }
    List<Case> some =
        IntStream.range(0, turns.size())
            .filter(i -> i < 20 || i % 997 == 0)
            .mapToObj(turns::get)
            .toList();
    some.forEach(turn -> turns.addAll(withBadEntries(turn)));
    turns.addAll(withLongRuns(some.get(some.size() - 1)));
    return shortestFirst(turns);
  }

  /** Games that between them reach every finished position, and games with bad entries. */
  List<Case> whole() {
    List<Case> games = new ArrayList<>();
    Grids.reachable().stream()
        .filter(Grid::isOver)
        .forEach(end -> games.add(play(START, Grids.routeTo(end))));
    MODELS.forEach(moves -> games.addAll(withBadEntries(play(START, moves))));
    games.addAll(withLongRuns(play(START, MODELS.get(0))));
    return shortestFirst(games);
  }

  /** The model games, taken up after each of their moves, the last one too. */
  List<Case> resumed() {
    List<Case> games = new ArrayList<>();
    for (List<Integer> moves : MODELS) {
      for (int made = 1; made <= moves.size(); made++) {
        Grid start = play(START, moves.subList(0, made)).end();
        games.add(play(Case.on(start), moves.subList(made, moves.size())));
      }
    }
    return shortestFirst(games);
  }

  List<Case> withOtherMarks() {
    return Stream.of("OX", "A#", "xo")
        .flatMap(marks -> MODELS.stream().map(moves -> play(START.by(marks), moves)))
        .toList();
  }

  /**
   * Seeded games of up to four players on up to 5×5, and two on 6×6. In some, one player heads for
   * a line.
   */
  List<Case> ofAnyShape() {
    List<Case> games = new ArrayList<>();
    for (int size = 3; size <= 6; size++) {
      for (String marks : size == 6 ? List.of("XO") : List.of("XO", "XOA", "XOA#")) {
        Random random = new Random(size);
        Case start = Case.on(Grid.empty(size)).by(marks);
        List<Case> these = new ArrayList<>();
        for (int game = 0; game < 20; game++) {
          List<Integer> moves = new ArrayList<>(start.grid().free());
          Collections.shuffle(moves, random);
          List<Integer> line = Line.all(size).get(game % (2 * size + 2)).squares();
          for (int i = 0, turn = game % marks.length();
              game < 12 && i < size && turn < moves.size();
              i++, turn += marks.length()) {
            Collections.swap(moves, turn, moves.indexOf(line.get(i)));
          }
          these.add(play(start, moves));
        }
        these.addAll(
            withBadEntries(these.get(0)).stream().filter(game -> random.nextInt(8) == 0).toList());
        games.addAll(shortestFirst(these));
      }
    }
    return games;
  }

  private Case play(Case start, List<Integer> moves) {
    List<Step> steps = new ArrayList<>();
    Grid grid = start.grid();
    for (int index : moves) {
      if (steps.isEmpty() || !grid.isOver()) {
        char mover = start.marks().charAt(steps.size() % start.marks().length());
        grid = Grids.shared(grid.with(index, mover));
        steps.add(new Step(dialect.entry(index, grid.size()), Step.Kind.MOVE, mover, grid));
      }
    }
    return start.typing(steps);
  }

  /** The same game with one, two or three bad entries in a row, before each of its moves. */
  private List<Case> withBadEntries(Case game) {
    List<Case> games = new ArrayList<>();
    for (int at = 0; at < game.steps().size(); at++) {
      Grid before = at == 0 ? game.grid() : game.steps().get(at - 1).after();
      List<Step> bad = badEntries(before, game.steps().get(at).mover());
      for (int first = 0; first < bad.size(); first++) {
        List<Step> steps = new ArrayList<>(game.steps());
        for (int run = 0; run < 3; run++) {
          steps.add(at + run, bad.get((first + run * (1 + at % 2)) % bad.size()));
          games.add(game.typing(List.copyOf(steps)));
        }
      }
    }
    return games;
  }

  /** The same game with ever longer runs of bad entries before its last move, and some far off. */
  private List<Case> withLongRuns(Case game) {
    int at = game.steps().size() - 1;
    Grid before = at == 0 ? game.grid() : game.steps().get(at - 1).after();
    char mover = game.steps().get(at).mover();
    List<Step> bad = badEntries(before, mover);
    Stream<List<Step>> runs =
        IntStream.of(4, 6, 11, 21, 51, 101)
            .mapToObj(
                length ->
                    IntStream.range(0, length).mapToObj(i -> bad.get(i % bad.size())).toList());
    Stream<List<Step>> far =
        Square.farOff(9)
            .mapToObj(
                number ->
                    List.of(
                        new Step(
                            dialect == Dialect.BASICS ? "" + number : "0 " + number,
                            Step.Kind.OFF_THE_BOARD,
                            mover,
                            before)));
    return Stream.concat(runs, far)
        .map(
            run -> {
              List<Step> steps = new ArrayList<>(game.steps());
              steps.addAll(at, run);
              return game.typing(List.copyOf(steps));
            })
        .toList();
  }

  private List<Step> badEntries(Grid grid, char mover) {
    List<Step> bad = new ArrayList<>();
    grid.indices()
        .filter(i -> !grid.isFree(i) && grid.cells().indexOf(grid.at(i)) == i)
        .forEach(
            i -> bad.add(new Step(dialect.entry(i, grid.size()), Step.Kind.TAKEN, mover, grid)));
    dialect
        .offTheBoard(grid.size())
        .forEach(typed -> bad.add(new Step(typed, Step.Kind.OFF_THE_BOARD, mover, grid)));
    dialect.text().forEach(typed -> bad.add(new Step(typed, Step.Kind.TEXT, mover, grid)));
    bad.add(new Step("", Step.Kind.EMPTY, mover, grid));
    return bad;
  }

  private static List<Case> shortestFirst(List<Case> games) {
    return games.stream().sorted(Comparator.comparingInt(game -> game.steps().size())).toList();
  }
}
