package coach.tictactoe;

import coach.check.Clues;
import coach.check.Fact;
import coach.check.Inputs;
import coach.check.Rival;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs of the tracks with a Board class. Each set is made once, when it is first needed. */
public final class Boardwork {
  private static final Map<String, Inputs<Case>> MADE = new ConcurrentHashMap<>();
  private static final Games GAMES = new Games(Dialect.OBJECTS);
  private static final List<Grid> GRIDS = Grids.ofAnySize();

  private Boardwork() {}

  /**
   * An empty board of each size from the first to the last. Sizes 0 and 1 explain little, so wait.
   */
  public static Inputs<Case> sizes(int first, int last) {
    return made(
        "sizes" + first + last,
        "size",
        () ->
            IntStream.rangeClosed(first, last)
                .boxed()
                .sorted(Comparator.comparing(size -> size < 2))
                .map(size -> Case.on(Grid.empty(size))),
        List::of,
        List::of);
  }

  public static Inputs<Case> everyBoard() {
    return made("boards", "board", Boardwork::boards, Facts::ofAnyBoard, Rivals::ofBoards);
  }

  /** Every board, with each of the marks that it is played with. */
  public static Inputs<Case> everyBoardAndMark() {
    return made(
        "marks",
        "board",
        () -> boards().flatMap(Boardwork::withEachMark),
        Facts::ofLines,
        Rivals::ofLines);
  }

  public static Inputs<Case> everySquare() {
    return made(
        "squares",
        "square",
        () -> boards().flatMap(it -> squares(it, 0)),
        Facts::ofPosition,
        Rivals::ofMoves);
  }

  /** The same, and the squares up to two off the edge of the emptier and the fuller boards. */
  public static Inputs<Case> everySquareAndBeyond() {
    Function<Case, Stream<Case>> around =
        it -> squares(it, it.grid().turns() < 2 || it.grid().isFull() ? 2 : 0);
    return made(
        "beyond", "square", () -> boards().flatMap(around), Facts::ofPosition, Rivals::ofSquares);
  }

  public static Inputs<Case> typedText() {
    Stream<String> good = IntStream.range(0, 9).mapToObj(i -> Dialect.OBJECTS.entry(i, 3));
    Stream<String> others =
        Stream.of(
            "3 0", "0 7", "10 2", "2 10", "12 34", "-1 0", "0 -1", "1", "12", "a", "", "a b", "1 b",
            "a 1", "one two", "1.5 2", "1,2", "1 2 0", "1 2 a", "0 1 2 0");
    return made(
        "text",
        "input",
        () -> Stream.concat(good, others).map(Case::of),
        TypingFacts::ofCoordinates,
        List::of);
  }

  public static Inputs<Case> pairsOfMarks() {
    return made(
        "pairs",
        "pair",
        () -> Stream.of("XO", "OX", "A#").map(Case.of("")::by),
        List::of,
        List::of);
  }

  public static Inputs<Case> games() {
    return made(
        "games",
        "game",
        () -> Stream.concat(GAMES.whole().stream(), GAMES.withOtherMarks().stream()),
        TypingFacts::ofGame,
        List::of);
  }

  /** The same games, then games of more players and on larger boards. */
  public static Inputs<Case> matches() {
    List<Case> games = games().all();
    return made(
        "matches",
        "game",
        () -> Stream.concat(games.stream(), GAMES.ofAnyShape().stream()),
        TypingFacts::ofGame,
        List::of);
  }

  /** Every reachable position with the mark that is to move, those with least to search first. */
  public static Inputs<Case> everyPosition() {
    Comparator<Case> bySearch = Comparator.comparingLong(it -> Search.from(it.grid()).positions());
    return made(
        "positions",
        "position",
        () -> Grids.reachable().stream().map(Case::on).sorted(bySearch),
        Facts::ofSearch,
        Rivals::ofSearch);
  }

  public static Inputs<Case> everyUnfinishedPosition() {
    return everyPosition().where(it -> !it.grid().isOver());
  }

  private static Stream<Case> boards() {
    return GRIDS.stream()
        .map(grid -> usesOtherMarks(grid) ? Case.on(grid).by("A#") : Case.on(grid));
  }

  private static boolean usesOtherMarks(Grid grid) {
    return grid.cells().contains("A") || grid.cells().contains("#");
  }

  private static Stream<Case> withEachMark(Case it) {
    return usesOtherMarks(it.grid())
        ? Stream.of(it, it.by("#A"), it.by("XO"))
        : Stream.of(it.by("XO"), it.by("OX"));
  }

  private static Stream<Case> squares(Case it, int margin) {
    int side = it.size() + 2 * margin;
    ToIntFunction<Square> off =
        square -> distance(square.row(), it.size()) + distance(square.column(), it.size());
    return IntStream.range(0, side * side)
        .mapToObj(i -> new Square(i / side - margin, i % side - margin))
        .sorted(Comparator.comparingInt(off))
        .map(it::at);
  }

  private static int distance(int index, int size) {
    return Math.max(0, Math.max(-index, index - size + 1));
  }

  private static Inputs<Case> made(
      String key,
      String noun,
      Supplier<Stream<Case>> cases,
      Supplier<List<Fact<Case>>> facts,
      Supplier<List<Rival<Case>>> rivals) {
    return MADE.computeIfAbsent(
        key,
        unused ->
            new Inputs<>(
                noun,
                cases.get().toList(),
                Dialect.OBJECTS::exhibit,
                () -> new Clues<>(facts.get(), rivals.get(), Rivals.mixUps(), List.of())));
  }
}
