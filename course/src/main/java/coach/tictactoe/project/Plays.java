package coach.tictactoe.project;

import coach.check.Clues;
import coach.check.Inputs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games of each stage, the shortest first. Each uses only what its stage needs. */
public final class Plays {
  private static final Map<List<Object>, Inputs<Play>> MADE = new ConcurrentHashMap<>();

  private final Rules rules;
  private final Planner planner;

  private Plays(Rules rules) {
    this.rules = rules;
    planner = new Planner(rules);
  }

  /** What a stage is about. */
  public enum Topic {
    BOARD,
    MOVES,
    BAD_ENTRIES,
    STRAIGHT_LINES,
    DIAGONALS,
    DRAW,
    UNDO
  }

  public static Inputs<Play> about(Topic topic, Rules rules) {
    return MADE.computeIfAbsent(
        List.of(topic, rules),
        key ->
            new Inputs<>(
                "game",
                new Plays(rules)
                    .of(topic)
                    .distinct()
                    .sorted(Comparator.comparingInt(play -> play.entries().size()))
                    .toList(),
                (call, play) -> play.describe(),
                () -> new Clues<>(PlayFacts.of(rules), List.of(), List.of(), List.of()),
                Play::shorter));
  }

  private Stream<Play> of(Topic topic) {
    return switch (topic) {
      case BOARD -> Stream.of(Play.of(rules, List.of()));
      case MOVES -> moves();
      case BAD_ENTRIES -> badEntries();
      case STRAIGHT_LINES -> lines(Direction.STRAIGHT);
      case DIAGONALS -> lines(Direction.DIAGONAL);
      case DRAW ->
          Stream.concat(
              new FullBoards(rules).draws().stream(),
              new FullBoards(rules).lastMoveLines().stream());
      case UNDO -> undos();
    };
  }

  /**
   * Each square, for each player; and long games. None comes near a line, if that can be helped.
   */
  private Stream<Play> moves() {
    Stream<Play> each = IntStream.range(0, rules.squares()).boxed().flatMap(this::taking);
    Stream<Play> spaced =
        rules.hasGravity() ? Stream.empty() : Stream.of(Play.of(rules, List.of("1  2", "2   1")));
    return Stream.of(
            each, spaced, Stream.generate(this::quiet).limit(6).map(typed -> Play.of(rules, typed)))
        .flatMap(it -> it);
  }

  /** By each player; but not by one who must crowd a row for it, if the other need not. */
  private Stream<Play> taking(int square) {
    List<Play> both =
        Stream.of(0, 1)
            .flatMap(player -> planner.toTake(List.of(square), player, List.of()).stream())
            .toList();
    return both.stream().allMatch(Play::isCrowded)
        ? both.stream()
        : both.stream().filter(play -> !play.isCrowded());
  }

  /** Entries that lead to no line, and do not fill the board. */
  private List<String> quiet() {
    return planner.harmless(Math.max(rules.length() - 2, Math.min(2, rules.length() - 1))).stream()
        .limit(rules.squares() - 1L)
        .map(rules::entry)
        .toList();
  }

  private Stream<Play> badEntries() {
    String pastRows = "" + (rules.rows() + 1);
    String pastColumns = "" + (rules.columns() + 1);
    List<String> bad =
        rules.hasGravity()
            ? List.of(
                "abc", "", pastColumns, "0", "-1", "2x", "1.5", " ", "11", "100", "99999999999")
            : List.of(
                "abc",
                "",
                pastRows + " 1",
                "1 " + pastColumns,
                "0 1",
                "1 0",
                "-1 1",
                "1 -1",
                "1",
                "a b",
                "1 b",
                "a 1",
                " ",
                "11 1",
                "99999999999 1");
    List<String> good = quiet().stream().limit(4).toList();
    List<List<String>> all = new ArrayList<>();
    for (int at = 0; at < Math.min(3, good.size()); at++) {
      for (int i = 0; i < bad.size(); i++) {
        for (int count = 1; count <= (at < 2 ? 3 : 1); count++) {
          int first = i;
          all.add(
              joined(
                  good.subList(0, at),
                  IntStream.range(0, count)
                      .mapToObj(n -> bad.get((first + n) % bad.size()))
                      .toList(),
                  good.subList(at, good.size())));
        }
      }
    }
    // A full column, or a taken square, by each player; and more bad entries than there are
    // squares.
    for (int i = 0; i < (rules.hasGravity() ? rules.columns() : rules.squares()); i++) {
      String again = rules.entry(i);
      taking(i)
          .forEach(
              play -> {
                List<String> next = next(play);
                all.add(
                    joined(
                        play.typed(),
                        List.of(again),
                        next,
                        next.isEmpty() ? next : List.of(again)));
              });
    }
    all.add(joined(Collections.nCopies(rules.squares() + 1, bad.get(2)), good));
    return all.stream().map(typed -> Play.of(rules, typed));
  }

  /** One more harmless move, if there is one. */
  private List<String> next(Play play) {
    Rack rack = play.rack();
    return IntStream.range(0, rules.squares())
        .filter(
            it ->
                rack.canTake(it)
                    && play.moves().size() < rules.squares() - 1
                    && !rack.wouldCrowd(it, Direction.ALL)
                    && !rack.wouldRun(it, Math.max(2, rules.length() - 1), Direction.ALL))
        .limit(1)
        .mapToObj(rules::entry)
        .toList();
  }

  /** Every line, finished at each of its squares; lines that are too long; and near misses. */
  private Stream<Play> lines(List<Direction> directions) {
    List<List<Integer>> goals = new ArrayList<>();
    for (Direction direction : directions) {
      for (List<Integer> line : rules.stretches(direction, rules.length())) {
        line.stream()
            .limit(rules.hasGravity() && direction == Direction.DOWN ? 1 : line.size())
            .forEach(last -> goals.add(endingOn(line, last)));
      }
      for (List<Integer> longer : some(rules.stretches(direction, rules.length() + 1))) {
        int middle = longer.get(longer.size() / 2);
        goals.add(longer.stream().filter(it -> it != middle).toList());
        goals.add(endingOn(longer, middle));
      }
      goals.addAll(some(wrapped(direction)));
    }
    return goals.stream()
        .flatMap(
            goal ->
                Stream.of(0, 1)
                    .flatMap(player -> planner.toTake(goal, player, directions).stream()));
  }

  /** Squares that would be a line if the board's edges were joined, or its rows laid end to end. */
  private List<List<Integer>> wrapped(Direction direction) {
    List<List<Integer>> all = new ArrayList<>();
    int columns = rules.columns();
    for (int from = 0; from < rules.squares(); from++) {
      int start = from;
      all.add(
          IntStream.range(0, rules.length())
              .mapToObj(i -> start + i * (direction.down * columns + direction.across))
              .toList());
      all.add(
          IntStream.range(0, rules.length())
              .mapToObj(
                  i ->
                      direction == Direction.DOWN
                          ? (start / columns + i) % rules.rows() * columns
                              + start % columns
                              + (start / columns + i) / rules.rows()
                          : (start / columns + i * direction.down) * columns
                              + Math.floorMod(start % columns + i * direction.across, columns))
              .toList());
    }
    all.removeAll(rules.stretches(direction, rules.length()));
    return all.stream()
        .filter(
            squares ->
                squares.stream().distinct().filter(it -> it < rules.squares()).count()
                    == rules.length())
        .map(squares -> endingOn(squares, Collections.min(squares)))
        .distinct()
        .toList();
  }

  private static List<Integer> endingOn(List<Integer> squares, int last) {
    return Stream.concat(squares.stream().filter(it -> it != last), Stream.of(last)).toList();
  }

  /** Those nearest the bottom, which make the shortest games, and a few of the rest. */
  private static List<List<Integer>> some(List<List<Integer>> all) {
    return IntStream.range(0, all.size())
        .filter(i -> i >= all.size() - 4 || i % 7 == 0)
        .mapToObj(all::get)
        .toList();
  }

  private Stream<Play> undos() {
    List<List<String>> all = new ArrayList<>();
    for (int round = 0; round < 4; round++) {
      List<String> game = quiet();
      List<String> other = quiet().stream().limit(3).toList();
      for (int moves :
          IntStream.of(0, 1, 2, 3, 5, game.size())
              .filter(it -> it <= game.size())
              .distinct()
              .toArray()) {
        for (int back :
            IntStream.of(1, 2, 3, moves).filter(it -> it <= moves).distinct().toArray()) {
          all.add(
              joined(
                  game.subList(0, moves),
                  undone(back),
                  game.subList(moves - back, Math.min(game.size(), moves + 1)),
                  undone(1)));
        }
        all.add(joined(game.subList(0, moves), undone(moves + 1), other, undone(2)));
        all.add(
            joined(
                game.subList(0, moves),
                List.of("abc"),
                undone(1),
                game.subList(Math.max(0, moves - 1), moves)));
      }
      // A move that is taken back no longer counts towards a full board.
      all.add(
          Collections.nCopies(rules.squares() + 1, List.of(game.get(0), Play.UNDO)).stream()
              .flatMap(List::stream)
              .limit(round == 0 ? Long.MAX_VALUE : 2)
              .toList());
    }
    planner
        .toTake(List.of(0), 1, List.of())
        .ifPresent(
            top ->
                all.add(
                    joined(
                        top.typed(), List.of(rules.entry(0)), undone(1), List.of(rules.entry(0)))));
    return all.stream().map(typed -> Play.of(rules, typed));
  }

  private static List<String> undone(int times) {
    return Collections.nCopies(times, Play.UNDO);
  }

  @SafeVarargs
  private static List<String> joined(List<String>... parts) {
    List<String> all = new ArrayList<>();
    for (List<String> part : parts) {
      all.addAll(part);
    }
    return all;
  }
}
